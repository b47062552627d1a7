/** The button that starts the saved plan, and the questions that sometimes come first. */

import { useState } from "preact/hooks";
import { redraw } from "../browser/redraw";
import { Action, Button, Dialog, Problem } from "../controls";
import { Tick } from "../forms";
import { isSending } from "../media/upload";
import { SpeakerNote } from "../sound";
import { listOf, t } from "../text/catalogue";
import type { CommandOf, SetUp, View } from "../wire";
import { headcount, useCan, useLink, useSender, useView } from "../wire";
import { HonoreePicker } from "./Honoree";
import { unfinishedIn } from "./parts/SentPhrases";
import { editOf, type InSetUp, isPlanSlot, occasionOf } from "./setUp";

/** The command that starts the plan. A plan that was never saved sends its choices along. */
const startOf = ({ id, plan: { occasion, minutes } }: SetUp): CommandOf<"start_evening"> => ({
  type: "start_evening",
  ...(id ? {} : { occasion, minutes }),
});

/** Says which games that are under way Start would end, or returns "" if there are none. */
export function whatStartCloses({ circle, desk }: View): string {
  const count = desk?.duels.length ?? 0;
  const lines = [circle && t("plan.closes.circle"), count && t("plan.closes.duels", { count })];
  return lines.filter(Boolean).join(" ");
}

const hasQuestions = (setUp: SetUp, view: View): boolean =>
  setUp.may_stray ||
  setUp.has_a_chapter ||
  unfinishedIn(setUp).length > 0 ||
  whatStartCloses(view) !== "";

export function StartPlan({ setUp, look, label }: InSetUp & { look: string; label: string }) {
  const [link, view, { send, busy, refusal }] = [useLink(), useView(), useSender()];
  const mayStart = useCan()("start_evening");
  const [isAsking, setAsking] = useState(false);
  const [wasTapped, setTapped] = useState(false);

  const isHeldUp = (): boolean => link.drafts.unsaved.some(isPlanSlot);

  function dropUnsaved(): void {
    for (const slot of link.drafts.unsaved.filter(isPlanSlot)) link.drafts.forget(slot);
    redraw();
  }

  /** Saves the drafts, since they may change what there is to ask, and then asks or starts. */
  async function start(): Promise<void> {
    await link.drafts.save();
    setTapped(true);
    if (isHeldUp()) return;
    const { set_up: now = setUp } = await link.ask("set_up", {});

    if (hasQuestions(now, link.view as View)) setAsking(true);
    else send(startOf(now));
  }

  const asks = hasQuestions(setUp, view);
  return (
    <>
      {mayStart && occasionOf(setUp).has_an_honoree && (
        <HonoreePicker
          picked={setUp.honoree}
          agrees={setUp.plan.honoree_kept}
          pick={(honoree, honoree_kept) => send(editOf(setUp, { honoree, honoree_kept }))}
        />
      )}
      <Button
        look={look}
        data-action={asks ? undefined : "start_evening"}
        data-opens={asks ? "start_evening" : undefined}
        disabled={busy || !mayStart || isSending()}
        onClick={start}
      >
        {label}
      </Button>
      {mayStart && isSending() && <p class="soft start-note">{t("plan.sending")}</p>}
      {mayStart && setUp.few_have_come && (
        <p class="soft start-note">
          {t("plan.few", { count: headcount(view), guests: setUp.plan.guests })}
        </p>
      )}
      {mayStart && setUp.entries.some(({ voice }) => voice) && <SpeakerNote />}
      {wasTapped && isHeldUp() && (
        <>
          <p class="problem" role="alert">
            {t("plan.held_up")}
          </p>
          <Button look="quiet" data-drop-unsaved onClick={dropUnsaved}>
            {t("plan.held_up.drop")}
          </Button>
        </>
      )}
      <Problem refusal={refusal} field="evening" />
      {isAsking && <Asking setUp={setUp} close={() => setAsking(false)} />}
    </>
  );
}

function Asking({ setUp, close }: InSetUp & { close(): void }) {
  const closes = whatStartCloses(useView());
  const [replaces_chapter, setReplacing] = useState(false);
  const names = unfinishedIn(setUp).map(({ name }) => name.trim() || t("plan.sent.nameless"));
  const start = { ...startOf(setUp), replaces_chapter };
  return (
    <Dialog title={t("plan.start")} close={close}>
      {closes && <p>{closes}</p>}
      {names.length > 0 && (
        <p class="notice plain" data-unfinished>
          {t("plan.ask.unfinished", { count: names.length, names: listOf(names) })}
        </p>
      )}
      {setUp.has_a_chapter && (
        <Tick name="replaces_chapter" ticked={replaces_chapter} toggle={setReplacing}>
          {t("plan.ask.chapter")}
          <small>{t("plan.ask.chapter.hint")}</small>
        </Tick>
      )}
      {setUp.may_stray && (
        <>
          <p>{t("plan.ask.keepsakes")}</p>
          <Action command={{ ...start, keepsakes: false }} field="evening" shortcut>
            {t("plan.ask.keepsakes.no")}
          </Action>
        </>
      )}
      <Action command={start} look={setUp.may_stray ? "" : "primary"} field="evening">
        {t(setUp.may_stray ? "plan.ask.keepsakes.yes" : "plan.begin")}
      </Action>
      <Button look="quiet" onClick={close}>
        {t("never_mind")}
      </Button>
    </Dialog>
  );
}
