import type { Activity } from "../activities";
import { InCircle } from "./InCircle";

export const circle: Activity = ({ me, circle }, device) =>
  circle && me.circle && <InCircle circle={circle} own={me.circle} device={device} />;
