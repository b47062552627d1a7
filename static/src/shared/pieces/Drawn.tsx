import { Icon } from "../controls";
import type { Move } from "../wire";
import { Tile } from "./Tile";
import "./motion.css";

/** What a move put on the table. Give it the step as its key, and it rises and turns over anew. */
export function Drawn({ move, brisk }: { move: Move; brisk?: boolean }) {
  const face = move.tile ?? move.letter;
  return (
    <span class={`drawn ${move.type} ${move.outcome} ${brisk ? "brisk" : ""}`} aria-hidden="true">
      {face ? (
        <Tile face={face} />
      ) : (
        <span class="tile">
          <Icon name={move.outcome === "right" ? "check" : "close"} />
        </span>
      )}
    </span>
  );
}
