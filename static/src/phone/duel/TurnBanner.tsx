import type { ComponentChildren } from "preact";
import { Banter, Explained } from "../../shared/duel/asides";
import { Faces, moodIn } from "../../shared/faces";
import { Drawn } from "../../shared/pieces";
import type { Duel, SideIndex } from "../../shared/wire";
import { suspenseIn } from "./props";
import "./duel.css";

interface Props {
  duel: Duel;
  /** The side whose move it is. */
  mover: SideIndex;
  /** Whether the mover is playing on this screen, in which case the banner is filled in. */
  mine?: boolean;
  /** What the last move did. */
  line: string;
  /** Whether to leave out the last move's tile and its explanation. */
  withoutTile?: boolean;
  /** Whether to show the mover's face. */
  withFace?: boolean;
  /** Its heading. */
  children: ComponentChildren;
}

/** The banner above a duel that is being played: whose move it is, and what the last one did. */
export function TurnBanner({ duel, mover, mine, line, withoutTile, withFace, children }: Props) {
  return (
    <div
      class={`row turn side-${mover} ${mine ? "mine" : ""} ${suspenseIn(duel)}`}
      aria-live="polite"
      aria-atomic="true"
    >
      {duel.last && !withoutTile && <Drawn key={duel.step} move={duel.last} />}
      <div>
        {children}
        <p key={duel.step} class="result">
          {line}
        </p>
        {!withoutTile && <Explained duel={duel} />}
        <Banter duel={duel} />
      </div>
      {withFace && (
        <Faces of={duel.sides[mover].players} mood={moodIn(duel, mover)} most={1} size="32px" />
      )}
    </div>
  );
}
