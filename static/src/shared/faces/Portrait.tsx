import { useMemo } from "preact/hooks";
import type { Face } from "../wire";
import { type Mood, SIDE, shapesOf, useDrawings } from "./drawing";
import "./faces.css";

/** A face, as large as the text around it asks. The name beside it is what a screen reader says. */
export function Portrait({ face, mood = "calm" }: { face: Face; mood?: Mood }) {
  const drawings = useDrawings();
  // Preact skips what it is handed again, which spares a crowd of faces each redraw.
  return useMemo(
    () => (
      <svg key={mood} class={`face ${mood}`} viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        {shapesOf(face, mood).map((shape, layer) => (
          <path key={layer} {...shape} />
        ))}
      </svg>
    ),
    [face.character, face.colour, mood, drawings],
  );
}
