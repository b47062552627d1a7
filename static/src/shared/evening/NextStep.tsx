import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import type { Evening } from "../wire/types";
import { kindOf } from "./words";

/** Ends whatever the evening is waiting for. It would end by itself. */
export function NextStep({ evening, look }: { evening: Evening; look: string }) {
  const { act, step } = evening;
  return (
    <Action command={{ type: "next_step", act, step }} look={look}>
      {t(kindOf(evening) === "album" ? "evening.end.album" : `evening.end.${step}`)}
    </Action>
  );
}
