import { useBeat } from "../../shared/circle/reveal";
import { type Tumbling, useTumbling } from "../../shared/circle/tumbling";
import type { Circle, InCircle as Own } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { Solving } from "./Solving";
import { Story } from "./Story";
import { Voting } from "./Voting";
import { Writing } from "./Writing";

/** What every screen of the circle is given. None of it says who the author is. */
export interface AtCircle {
  circle: Tumbling;
  own: Own;
  device: Device;
}

export function InCircle(given: Omit<AtCircle, "circle"> & { circle: Circle }) {
  const props = { ...given, circle: useTumbling(given.circle) };
  const { id, number, phase } = props.circle;
  // The key leaves nothing of one phrase on the screens of the next.
  const key = `${id} ${number}`;
  return phase === "writing" ? <Writing key={key} {...props} /> : <Phrase key={key} {...props} />;
}

function Phrase(props: AtCircle) {
  const beat = useBeat(props.circle);
  if (props.circle.phase === "solving") return <Solving {...props} />;
  return props.circle.phase === "voting" ? <Voting {...props} /> : <Story {...props} beat={beat} />;
}
