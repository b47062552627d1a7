import { Icon } from "../controls/Icon";
import { t } from "../text/catalogue";

const SAMPLES: Record<string, string> = { CONSONANT: "BCD", VOWEL: "AEI" };

/** A letter, or one of the four special tiles. What it did is always said in words beside it. */
export function Tile({ face, look = "" }: { face: string; look?: string }) {
  const special = face.length > 1;
  return (
    <span class={`tile ${special ? `special ${face}` : ""} ${look}`} aria-hidden="true">
      {special ? (
        <>
          {face === "RECEIVE" || face === "LOSE_TURN" ? (
            <Icon name={face} />
          ) : (
            <b>{SAMPLES[face]}</b>
          )}
          <small>{t(`tile.${face}`)}</small>
        </>
      ) : (
        face
      )}
    </span>
  );
}

export function Logo() {
  return (
    <span class="logo" role="img" aria-label="SALOMÉ">
      {Array.from("SALOMÉ", (letter) => (
        <Tile key={letter} face={letter} />
      ))}
    </span>
  );
}
