import type { View } from "../../shared/wire/types";
import { CircleScene } from "./CircleScene";

export const circle = {
  circle: ({ circle }: View) => circle && <CircleScene circle={circle} />,
};
