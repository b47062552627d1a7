import type { Tumbling } from "../../shared/circle/tumbling";
import type { InCircle } from "../../shared/wire/types";
import type { Device } from "../device/device";

/** What every screen of the circle is given. None of it says who the author is. */
export interface AtCircle {
  circle: Tumbling;
  own: InCircle;
  device: Device;
}
