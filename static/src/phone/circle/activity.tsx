import type { View } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { InCircle } from "./InCircle";

export const circle = ({ me, circle }: View, device: Device) =>
  circle && me.circle && <InCircle circle={circle} own={me.circle} device={device} />;
