import { Action } from "../controls/Action";
import { Confirm } from "../controls/Confirm";
import { t } from "../text/catalogue";
import type { Desk } from "../wire/types";

/** Offers the plan and the themes that this party's file holds, if it holds any. */
export function Leftovers({ desk: { leftovers } }: { desk: Desk }) {
  return (
    <>
      {leftovers.plans > 0 && (
        <Action command={{ type: "take_leftovers", what: "plan" }}>{t("leftovers.plan")}</Action>
      )}
      {leftovers.themes > 0 && (
        <Action command={{ type: "take_leftovers", what: "themes" }}>
          {t("leftovers.themes", { count: leftovers.themes })}
        </Action>
      )}
      <Confirm command={{ type: "drop_leftovers" }} text="leftovers.drop" />
    </>
  );
}
