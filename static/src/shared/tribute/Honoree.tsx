import { Portrait } from "../faces/Portrait";
import { Tile } from "../pieces/Tile";
import { usePeople } from "../wire/hooks";
import type { Tribute } from "../wire/types";

/** Their face, as large as the text around it asks. With no phone, they have a tile instead. */
export function Honoree({ tribute: { honoree, name } }: { tribute: Tribute }) {
  const face = usePeople()(honoree ?? "")?.face;
  // Of "la abuela Rosa", the R.
  const initial = name.match(/\p{Lu}/u)?.[0] ?? Array.from(name.split(" ").pop() ?? "")[0] ?? "";
  return (
    <span class="honoree">
      {face ? <Portrait face={face} mood="happy" /> : <Tile face={initial.toUpperCase()} />}
    </span>
  );
}
