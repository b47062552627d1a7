import { useMemo } from "preact/hooks";
import type { Face } from "../wire/types";
import { INK, type Mood, OUTLINE, SIDE, shapesOf, useDrawings } from "./drawing";
import "./faces.css";

/** A face, as large as the text around it asks. The name beside it is what a screen reader says. */
export function Portrait({ face, mood = "calm" }: { face: Face; mood?: Mood }) {
  const { character, colour } = face;
  const drawings = useDrawings();
  // Preact skips what it is handed again, which spares a crowd of faces each redraw.
  return useMemo(
    () => (
      <svg key={mood} class={`face ${mood}`} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        {shapesOf({ character, colour }, mood).map(({ d, fill, outlined, at }, layer) => (
          <path
            key={layer}
            d={d}
            fill={fill ?? "none"}
            stroke={outlined ? INK : undefined}
            stroke-width={OUTLINE}
            transform={`matrix(${at[2]} 0 0 1 ${at[0]} ${at[1]})`}
          />
        ))}
      </svg>
    ),
    [character, colour, mood, drawings],
  );
}
