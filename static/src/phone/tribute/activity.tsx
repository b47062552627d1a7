import type { Activity } from "../activities";
import { InTribute } from "./InTribute";

/** Once the evening has reached its album, the phone is for taking that home. */
export const tribute: Activity = ({ tribute, evening }, device) =>
  tribute && evening?.step !== "card" ? <InTribute tribute={tribute} device={device} /> : null;
