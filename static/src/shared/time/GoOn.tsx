import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import { calledIn } from "./hold";

/** Ends a call. The host may from its start, and any guest once it has had its time. */
export function GoOn({ look }: { look: string }) {
  const calling = calledIn(useView());
  return (
    <Action command={{ type: "go_on", calling }} look={look}>
      {t("hold.go_on")}
    </Action>
  );
}
