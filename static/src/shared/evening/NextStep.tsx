import { Action } from "../controls/Action";
import { Confirm } from "../controls/Confirm";
import { t } from "../text/catalogue";
import type { Evening } from "../wire/types";
import { isOver } from "./words";

/** The host's button that ends the evening's current step early. */
export function NextStep({ evening, look }: { evening: Evening; look: string }) {
  const { act, step } = evening;
  const command = { type: "next_step", act, step } as const;
  if (step === "writing")
    return <Confirm command={command} text="evening.end.writing" look={look} />;
  return (
    <Action command={command} look={look}>
      {t(isOver(evening) ? "evening.end.album" : `evening.end.${step}`)}
    </Action>
  );
}
