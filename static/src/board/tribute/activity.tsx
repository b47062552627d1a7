import type { View } from "../../shared/wire/types";
import { Letters } from "./Letters";
import { Toast } from "./Toast";

export const tribute = {
  tribute: ({ tribute }: View) =>
    tribute &&
    (tribute.phase === "toast" ? <Toast tribute={tribute} /> : <Letters tribute={tribute} />),
};
