import { Portrait } from "../faces/Portrait";
import { Tile } from "../pieces/Tile";
import { usePeople } from "../wire/hooks";
import type { Tribute } from "../wire/types";

/** Their photo or their face, as large as the text around it asks. With neither, a tile. */
export function Honoree({ tribute: { honoree, name, photo } }: { tribute: Tribute }) {
  const face = usePeople()(honoree ?? "")?.face;
  // Of "la abuela Rosa", the R.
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
