/** How the host prepares an evening and starts it, from the desk or the laptop's board. */

import { useRef, useState } from "preact/hooks";
import { Action, Button, Confirm, Dialog } from "../controls";
import { abandon } from "../shoebox/batch";
import { dayInWords, t } from "../text/catalogue";
import { useCan, useView } from "../wire";
import { OneOffEvening } from "./OneOffEvening";
import { Parts } from "./Parts";
import { StartPlan } from "./StartPlan";
import { type InSetUp, useSetUp } from "./setUp";
import "../controls/page.css";
import "./plan.css";

/**
 * Opens the plan or starts it. The buttons show none of its texts, since this may be the TV.
 * `look` is the class of the main button, and `aside` that of the other if there are two.
 */
export function StartEvening({ look, aside }: { look: string; aside: string }) {
  const [open, setOpen] = useState(false);
  const { evening, party } = useView();
  const mayStart = useCan()("start_evening");
  const isReady = mayStart && party.planned;
  const setUp = useSetUp(open || isReady);
  if (evening && open) setOpen(false);
  if (evening || party.podium) return null;
  return (
    <>
      {isReady && !open && setUp && <StartPlan setUp={setUp} look={look} label={t("plan.start")} />}
      <Button
        look={isReady ? aside : look}
        data-opens={mayStart && !isReady ? "start_evening" : "plan_evening"}
        onClick={() => setOpen(true)}
      >
        {t(party.planned ? "plan.change" : mayStart ? "plan.open.now" : "plan.open")}
      </Button>
      {open && (
        <Dialog title={t("plan.open")} close={() => setOpen(false)} look="page plan">
          {setUp && <Pages setUp={setUp} />}
        </Dialog>
      )}
    </>
  );
}

function Pages({ setUp }: InSetUp) {
  const [isOneOff, setOneOff] = useState(false);
  // A plan that is discarded, from any screen, leaves nothing in the fields of the next.
  const plans = useRef({ id: setUp.id, discarded: 0 }).current;
  if (plans.id && plans.id !== setUp.id) {
    plans.discarded += 1;
    abandon("plan");
  }
  plans.id = setUp.id;
  if (isOneOff) return <OneOffEvening setUp={setUp} />;
  return (
    <div>
      {setUp.played_on ? <Played setUp={setUp} /> : <Parts key={plans.discarded} setUp={setUp} />}
      <div class="buttons plan-endings">
        {!setUp.is_blank && (
          <Button look="quiet" onClick={() => setOneOff(true)}>
            {t("plan.beside")}
          </Button>
        )}
        {!setUp.played_on && <Confirm command={{ type: "forget_plan" }} text="plan.forget" />}
      </div>
    </div>
  );
}

function Played({ setUp: { id, played_on, is_blank, plan } }: InSetUp) {
  const forget = { type: "forget_plan" } as const;
  return (
    <div class="stack">
      <h3 dir="auto">{plan.title ?? t(`evening.occasion.${plan.occasion}`)}</h3>
      <p>{t("plan.played", { day: dayInWords(played_on ?? "") })}</p>
      <div class="buttons">
        <Action command={{ type: "replay_plan", plan: id }}>{t("plan.played.again")}</Action>
        {is_blank ? (
          <Action command={forget}>{t("plan.played.another")}</Action>
        ) : (
          <Confirm
            command={forget}
            text="plan.played.another"
            warning="plan.forget.warning"
            look=""
          />
        )}
      </div>
    </div>
  );
}
