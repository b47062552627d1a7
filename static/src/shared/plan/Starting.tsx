/** How the host prepares an evening and starts it, from the desk or the laptop's board. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { Spellings } from "../album/Spellings";
import { Action } from "../controls/Action";
import { Button } from "../controls/Button";
import { Confirm } from "../controls/Confirm";
import { Dialog } from "../controls/Dialog";
import { t } from "../text/catalogue";
import { headcount } from "../wire/guests";
import { useLink, useView } from "../wire/hooks";
import type { Plan, View } from "../wire/types";
import { PlanDraft } from "./draft";
import { Preparing } from "./Preparing";
import { Questions, whatStartCloses } from "./Questions";

/** With a plan, Start is one tap, and shows nothing of it: this may be the TV. */
export function StartEvening({ look, aside }: { look: string; aside: string }) {
  const [open, setOpen] = useState(false);
  const [link, view] = [useLink(), useView()];
  const { evening, party } = view;
  const draft = useMemo(() => new PlanDraft(link, usualPlan(view)), [link]);
  if (evening && open) setOpen(false);
  if (evening || party.podium) return null;
  const [start, closes] = [{ type: "start_evening" } as const, whatStartCloses(view)];
  return (
    <>
      {party.planned &&
        !open &&
        (closes ? (
          <Confirm command={start} label={t("plan.start")} warning={closes} look={look} />
        ) : (
          <Action command={start} look={look} field="evening">
            {t("plan.start")}
          </Action>
        ))}
      <Button
        class={`button ${party.planned ? aside : look}`}
        data-opens={party.planned ? "plan_evening" : "start_evening"}
        onClick={() => {
          draft.reopen(usualPlan(view));
          setOpen(true);
        }}
      >
        {t(party.planned ? "plan.change" : "plan.open")}
      </Button>
      {open && <PlanDialog draft={draft} close={() => setOpen(false)} />}
    </>
  );
}

function PlanDialog({ draft, close }: { draft: PlanDraft; close: () => void }) {
  const [link, view] = [useLink(), useView()];
  useEffect(
    () => void draft.sync(),
    [view.desk?.plan, view.door.code, headcount(view), link.socket.id],
  );

  function forgotten(): void {
    draft.forget();
    close();
  }

  return (
    <Dialog title={t("plan.open")} close={close} look="plan">
      {draft.programme && (
        <>
          <Questions draft={draft} programme={draft.programme} />
          <Spellings plan />
          <Preparing draft={draft} programme={draft.programme} />
          <Confirm
            command={{ type: "forget_plan" }}
            label={t("plan.forget")}
            warning={t("plan.forget.warning")}
            done={forgotten}
          />
        </>
      )}
    </Dialog>
  );
}

const usualPlan = (view: View): Plan => ({
  occasion: view.party.moderated ? "class" : headcount(view) === 2 ? "two" : "party",
  minutes: 45,
  title: null,
  honoree: null,
  honoree_name: null,
  pack: null,
  guests: null,
  themes: [],
  seed: Math.floor(Math.random() * 2 ** 31),
  dedication: null,
  photo: null,
  honoree_photo: null,
  sent_in: [],
});
