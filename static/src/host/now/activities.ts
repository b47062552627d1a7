/** What an activity shows on the desk's first card. With a null title, the evening's is used. */

import type { JSX } from "preact";
import type { Names, View } from "../../shared/wire";
import { circle } from "../circle/activity";

export interface Status {
  title: string | null;
  news: string;
  next: JSX.Element;
}
type Activity = (view: View, names: Names) => Status | null;

export const ACTIVITIES: Activity[] = [circle];
