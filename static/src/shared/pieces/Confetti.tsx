import { Tile } from "./Tile";
import "./motion.css";

/** Where a tile falls, how late, and how it spins. It only has to look random. */
const scattered = (index: number) => ({
  left: `${(index * 37) % 92}%`,
  "--order": (index * 7) % 11,
  "--spin": (index % 5) - 2,
});

/** A shower of tiles for a win. It falls once. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from("SALOMÉ".repeat(3), (letter, index) => (
        <span key={index} style={scattered(index)}>
          <Tile face={letter} />
        </span>
      ))}
    </div>
  );
}
