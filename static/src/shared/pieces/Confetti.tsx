import { Tile } from "./Tile";
import "./motion.css";

/** A shower of tiles for a win. It falls once. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from("SALOMÉ".repeat(3), (letter, index) => (
        <span
          key={index}
          style={{
            left: `${(index * 37) % 92}%`,
            "--order": (index * 7) % 11,
            "--spin": (index % 5) - 2,
          }}
        >
          <Tile face={letter} />
        </span>
      ))}
    </div>
  );
}
