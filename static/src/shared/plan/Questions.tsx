import type { ComponentChildren } from "preact";
import { Field } from "../drafts/Field";
import type { Draft } from "../drafts/hooks";
import { Choice } from "../forms/Choice";
import { t } from "../text/catalogue";
import type { Plan, Programme as Planned } from "../wire/types";
import { Occasions } from "./Occasions";
import { Programme } from "./Programme";
import type { Changes } from "./setUp";

interface Props {
  plan: Pick<Plan, "occasion" | "minutes" | "pack">;
  programme: Planned | null;
  choose(changes: Pick<Changes, "occasion" | "minutes" | "pack">): void;
  title: Draft;
  honoree: Draft;
  /** What stands under the programme: the way to start. */
  children: ComponentChildren;
}

const LEVELS = ["A2", "B1", "A2+B1"] as const;
const LENGTHS = [20, 30, 45, 60, 90];

/** The few questions that an evening needs, beside the programme that their answers give. */
export function Questions({ plan, programme, choose, title, honoree, children }: Props) {
  const { occasion, minutes, pack } = plan;
  return (
    <div class="starting">
      <div class="stack">
        <Occasions chosen={occasion} choose={(each) => choose({ occasion: each })} />
        {occasion === "two" && (
          <Choice
            title={t("plan.ask.pack")}
            options={["couples", "friends"] as const}
            chosen={pack === "friends" ? pack : "couples"}
            choose={(each) => choose({ pack: each })}
            name={(each) => t(`pack.${each}`)}
          />
        )}
        {occasion === "class" && (
          <Choice
            title={t("plan.ask.level")}
            options={LEVELS}
            chosen={pack === "A2" || pack === "B1" ? pack : "A2+B1"}
            choose={(each) => choose({ pack: each === "A2+B1" ? null : each })}
            name={String}
          />
        )}
        {occasion === "celebration" && (
          <Field draft={honoree} label={t("plan.ask.honoree")}>
            <small class="soft">{t("plan.ask.honoree.hint")}</small>
          </Field>
        )}
        {occasion !== "two" && (
          <Choice
            title={t("plan.ask.minutes")}
            options={LENGTHS}
            chosen={minutes ?? 0}
            choose={(each) => choose({ minutes: each })}
            name={(count) => t("plan.minutes", { count })}
          />
        )}
        <Field draft={title} label={t("plan.ask.title")} />
      </div>
      <div class="stack">
        {programme && <Programme programme={programme} minutes={minutes ?? 0} />}
        {children}
      </div>
    </div>
  );
}
