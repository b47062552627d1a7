import type { AnimatedCircle } from "../../shared/circle/pacing";
import type { InCircle } from "../../shared/wire";
import type { Device } from "../device/device";

/** What every screen of the circle is given. None of it says who the author is. */
export interface AtCircle {
  circle: AnimatedCircle;
  own: InCircle;
  device: Device;
}
