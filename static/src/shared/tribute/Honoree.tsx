import { Portrait } from "../faces";
import { Tile } from "../pieces";
import { type Tribute, usePeople } from "../wire";

/** The guest of honour's photo, or else their face, or else a tile with their initial. */
export function Honoree({ tribute: { honoree, name, photo } }: { tribute: Tribute }) {
  const face = usePeople()(honoree ?? "")?.face;
  // The initial is the first capital, so that "la abuela Rosa" gives R.
  const initial = name.match(/\p{Lu}/u)?.[0] ?? Array.from(name.split(" ").pop() ?? "")[0] ?? "";
  return (
    <span class="honoree">
      {photo ? (
        <img src={`/media/${photo}`} alt="" />
      ) : face ? (
        <Portrait face={face} mood="happy" />
      ) : (
        <Tile face={initial.toUpperCase()} />
      )}
    </span>
  );
}
