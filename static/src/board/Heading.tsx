import { Logo } from "../shared/Tile";
import { t } from "../shared/text";
import type { Duel } from "../shared/view";

export function Heading({ duel, note }: { duel?: Duel; note?: string }) {
  const theme = duel?.theme;
  return (
    <div class="heading">
      <h1>
        <Logo />
      </h1>
      {note && <p>{note}</p>}
      {theme && (
        <p class={theme.length > 40 ? "long" : ""}>
          <span class="eyebrow">{t(duel.phase === "theme" ? "board.proposal" : "theme")}</span>{" "}
          <bdi>{theme}</bdi>
        </p>
      )}
    </div>
  );
}
