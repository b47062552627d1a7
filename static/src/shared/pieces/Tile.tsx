import { Icon } from "../controls";
import { t } from "../text/catalogue";
import { SPECIALS, type Special } from "../wire";
import "./pieces.css";

const PICTURES = {
  RECEIVE: <Icon name="RECEIVE" />,
  CONSONANT: <b>BCD</b>,
  VOWEL: <b>AEI</b>,
  LOSE_TURN: <Icon name="LOSE_TURN" />,
};

export const specialOf = (face?: string): Special | undefined =>
  SPECIALS.find((each) => each === face);

/** A letter, or one of the four special tiles. What it did is always said in words beside it. */
export function Tile({ face }: { face: string }) {
  const special = specialOf(face);
  return (
    <span
      class={`tile ${special ? `special ${special}` : ""}`}
      aria-hidden="true"
      translate={false}
    >
      {special ? PICTURES[special] : face}
      {special && <small>{t(`tile.${special}`)}</small>}
    </span>
  );
}
