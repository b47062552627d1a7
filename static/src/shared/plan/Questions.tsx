import { useState } from "preact/hooks";
import { Choice } from "../controls/Choice";
import { Problem } from "../controls/Problem";
import { Start } from "../controls/Start";
import { submitted } from "../controls/submit";
import { t } from "../text/catalogue";
import { peopleIn } from "../wire/guests";
import { useSender, useView } from "../wire/hooks";
import type { Occasion, Programme as Planned, View } from "../wire/types";
import type { PlanDraft } from "./draft";
import { Field } from "./Field";
import { Occasions } from "./Occasions";
import { Programme } from "./Programme";

export interface InPlan {
  draft: PlanDraft;
  programme: Planned;
}

const LEVELS = ["A2", "B1", "A2+B1"] as const;
const LENGTHS = [20, 30, 45, 60, 90];

export function whatStartCloses({ circle, desk }: View): string {
  const count = desk?.duels.length ?? 0;
  const lines = [circle && t("plan.closes.circle"), count && t("plan.closes.duels", { count })];
  return lines.filter(Boolean).join(" ");
}

/** All that a host in a hurry meets. */
export function Questions({ draft, programme }: InPlan) {
  const [view, { send, busy, refusal }] = [useView(), useSender()];
  const [isHeldUp, setHeldUp] = useState(false);
  const { occasion, minutes, pack, title, honoree_name, themes } = draft.plan;
  const closes = whatStartCloses(view);

  function choose(next: Occasion): void {
    // A theme with a gap for a name is a celebration's.
    const kept = themes.filter((each) => next === "celebration" || !each.includes("{name}"));
    draft.edit({ occasion: next, pack: null, themes: kept, minutes: minutes ?? 45 });
  }

  async function start(): Promise<void> {
    const isSaved = await draft.sync({ evenIfUntouched: true });
    setHeldUp(!isSaved);
    if (isSaved && (await send({ type: "start_evening" }))) draft.forget();
  }

  return (
    <form class="starting" onSubmit={submitted(start)}>
      <div class="stack">
        <Occasions chosen={occasion} choose={choose} />
        {occasion === "two" && (
          <Choice
            title={t("plan.ask.pack")}
            options={["couples", "friends"] as const}
            chosen={pack === "friends" ? pack : "couples"}
            choose={(each) => draft.edit({ pack: each })}
            name={(each) => t(`pack.${each}`)}
          />
        )}
        {occasion === "class" && (
          <Choice
            title={t("plan.ask.level")}
            options={LEVELS}
            chosen={pack === "A2" || pack === "B1" ? pack : "A2+B1"}
            choose={(each) => draft.edit({ pack: each === "A2+B1" ? null : each })}
            name={String}
          />
        )}
        {occasion === "celebration" && (
          <Field
            name="honoree_name"
            label={t("plan.ask.honoree")}
            value={honoree_name}
            change={(typed) => draft.edit({ honoree_name: typed })}
            list="guests"
          >
            <small class="soft">{t("plan.ask.honoree.hint")}</small>
            <Problem refusal={draft.problemWith("honoree_name")} field="evening" />
            <datalist id="guests">
              {peopleIn(view).map(({ id, name }) => (
                <option key={id} value={name} />
              ))}
            </datalist>
          </Field>
        )}
        {occasion !== "two" && programme.guests > 2 && (
          <Choice
            title={t("plan.ask.minutes")}
            options={LENGTHS}
            chosen={minutes ?? 0}
            choose={(each) => draft.edit({ minutes: each })}
            name={(count) => t("plan.minutes", { count })}
          />
        )}
        <Field
          name="title"
          label={t("plan.ask.title")}
          value={title}
          change={(typed) => draft.edit({ title: typed })}
        >
          <Problem refusal={draft.problemWith("title")} field="evening" />
        </Field>
      </div>
      <div class="stack">
        <Programme programme={programme} minutes={minutes ?? 0} />
        {closes && <p class="notice plain">{closes}</p>}
        <Problem refusal={draft.problems.find((each) => !each.field) ?? refusal} field="evening" />
        {isHeldUp && draft.problems.some((each) => each.field) && (
          <p class="problem" role="alert">
            {t("plan.held_up")}
          </p>
        )}
        <Start action="start_evening" busy={busy} whyNot={t("plan.too_few")}>
          {t("plan.begin")}
        </Start>
      </div>
    </form>
  );
}
