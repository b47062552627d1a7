import { t } from "../text/catalogue";
import "./pieces.css";

// Where each tile lies, from the bottom of the heap up: the top ones are the first to go.
const HEAP = [5, 6, 7, 7, 6].flatMap((tiles, row) =>
  Array.from({ length: tiles }, (_, index) => {
    const spread = ((index * 3) % tiles) / (tiles - 1) - 0.5;
    const place = tiles === 6 ? index / 5 - 0.5 : spread;
    const tilt = ((row * 7 + index * 13) % 9) * 9 - 36;
    const x = 60 + place * ([48, 68, 82, 84, 62][row] ?? 0);
    return `translate(${x} ${64 - row * 11.5 + (tilt % 4)}) rotate(${tilt})`;
  }),
);

/** A glass bowl that visibly empties. */
export function Bowl({ tiles }: { tiles: number }) {
  return (
    <svg class="bowl" viewBox="0 0 120 84" role="img" aria-label={t("bowl", { count: tiles })}>
      {HEAP.slice(0, tiles).map((place) => (
        <rect key={place} transform={place} x="-7" y="-7" width="14" height="14" rx="3" />
      ))}
      <path class="glass" d="M5 27h110c0 28-17 45-38 49v5H43v-5C22 72 5 55 5 27z" />
      <circle cx="60" cy="54" r="15" />
      <text x="60" y="60.5">
        {tiles}
      </text>
    </svg>
  );
}
