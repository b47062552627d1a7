import { Nominees } from "../album/Nominees";
import type { Tribute } from "../wire/types";

/** The stories that the guest of honour picks one of, or that the host picks from for them. */
export function Choices({ tribute }: { tribute: Tribute }) {
  return <Nominees of={tribute.words} pick={(told) => ({ type: "remember", told })} />;
}
