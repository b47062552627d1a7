import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import { calledIn } from "./hold";

/** Stops waiting for sleeping phones. Guests get this button only once the call is overdue. */
export function GoOn({ look }: { look: string }) {
  const calling = calledIn(useView());
  return (
    <Action command={{ type: "go_on", calling }} look={look}>
      {t("hold.go_on")}
    </Action>
  );
}
