/** Every activity's scenes. The server says which one the TV shows. */

import type { JSX } from "preact";
import type { Scene, View } from "../shared/wire";
import { awards } from "./awards/activity";
import { circle } from "./circle/activity";
import { duels } from "./duel/activity";
import type { Moment } from "./duel/moments";
import { tribute } from "./tribute/activity";

type Activity = Partial<Record<Scene, (view: View, moment?: Moment) => JSX.Element | null>>;

export const SCENES: Activity = { ...duels, ...circle, ...awards, ...tribute };
