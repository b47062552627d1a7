import type { Activity } from "../activities";
import { Letters } from "./Letters";
import { Toast } from "./Toast";

export const tribute: Activity = {
  tribute: ({ tribute }) =>
    tribute &&
    (tribute.phase === "toast" ? <Toast tribute={tribute} /> : <Letters tribute={tribute} />),
};
