import type { View } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { InTribute } from "./InTribute";

/** Once the evening has reached its album, the phone is for taking that home. */
export const tribute = ({ tribute, evening }: View, device: Device) =>
  tribute && evening?.step !== "card" ? <InTribute tribute={tribute} device={device} /> : null;
