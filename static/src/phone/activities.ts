/** Every activity's sheet. The first that has something for this guest gets the phone. */

import type { JSX } from "preact";
import type { View } from "../shared/wire";
import { awards } from "./awards/activity";
import { circle } from "./circle/activity";
import type { Device } from "./device/device";
import { duels } from "./duel/activity";
import { tribute } from "./tribute/activity";

type Activity = (view: View, device: Device) => JSX.Element | null;

export const ACTIVITIES: Activity[] = [duels, circle, tribute, awards];
