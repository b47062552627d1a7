import { Tile } from "./Tile";

export function Logo() {
  return (
    <span class="logo" role="img" aria-label="SALOMÉ">
      {Array.from("SALOMÉ", (letter) => (
        <Tile key={letter} face={letter} />
      ))}
    </span>
  );
}

/** The logo as a screen's main heading. */
export const LogoHeading = () => (
  <h1>
    <Logo />
  </h1>
);
