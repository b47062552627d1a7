import type { View } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { InTribute } from "./InTribute";

/** The tribute's screen, until the evening's last card offers the album instead. */
export const tribute = ({ tribute, evening }: View, device: Device) =>
  tribute && evening?.step !== "card" ? <InTribute tribute={tribute} device={device} /> : null;
