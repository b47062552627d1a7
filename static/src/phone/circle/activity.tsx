import { useBeat, useTileByTile } from "../../shared/circle/pacing";
import type { Circle, View } from "../../shared/wire";
import type { Device } from "../device/device";
import type { AtCircle } from "./props";
import { Solving } from "./Solving";
import { Story } from "./Story";
import { Voting } from "./Voting";
import { Writing } from "./Writing";
import "./circle.css";

export const circle = ({ me, circle }: View, device: Device) =>
  circle && me.circle && <InCircle circle={circle} own={me.circle} device={device} />;

function InCircle(given: Omit<AtCircle, "circle"> & { circle: Circle }) {
  const props = { ...given, circle: useTileByTile(given.circle) };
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
