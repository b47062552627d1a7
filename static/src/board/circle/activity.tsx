import type { Activity } from "../activities";
import { CircleScene } from "./CircleScene";

export const circle: Activity = {
  circle: ({ circle }) => circle && <CircleScene circle={circle} />,
};
