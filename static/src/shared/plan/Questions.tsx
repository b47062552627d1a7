import type { ComponentChildren } from "preact";
import { Field } from "../drafts/Field";
import type { Draft } from "../drafts/hooks";
import { plannedActs } from "../evening/words";
import { Choice } from "../forms";
import { type Key, t } from "../text/catalogue";
import type { Plan, Programme as Planned } from "../wire";
import { Occasions } from "./Occasions";
import { type Changes, type InSetUp, occasionOf } from "./setUp";

interface Props extends InSetUp {
  plan: Pick<Plan, "occasion" | "minutes" | "pack">;
  programme: Planned | null;
  choose(changes: Pick<Changes, "occasion" | "minutes" | "pack">): void;
  title: Draft;
  honoree: Draft;
  /** What stands under the programme: the way to start. */
  children: ComponentChildren;
}

const LENGTHS = [20, 30, 45, 60, 90];

/** The few questions that an evening needs, beside the programme that their answers give. */
export function Questions({ setUp, plan, programme, choose, title, honoree, children }: Props) {
  const { occasion, minutes, pack } = plan;
  const { packs, other_packs, has_an_honoree, is_for_two } = occasionOf(setUp, occasion);
  const usual = packs[0] ?? "";
  return (
    <div class="columns starting">
      <div class="stack">
        <Occasions setUp={setUp} chosen={occasion} choose={(each) => choose({ occasion: each })} />
        {other_packs.length > 0 && (
          <Choice
            title={t(`plan.ask.pack.${occasion}` as Key)}
            options={[usual, ...other_packs]}
            chosen={pack ?? usual}
            choose={(each) => choose({ pack: each === usual ? null : (each as Plan["pack"]) })}
            name={(each) => t(`plan.pack.${each}` as Key)}
          />
        )}
        {has_an_honoree && (
          <Field draft={honoree} label={t("plan.ask.honoree")}>
            <small class="soft">{t("plan.ask.honoree.hint")}</small>
          </Field>
        )}
        {!is_for_two && (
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

/** An evening that is expected to take less than this share of the time is said to be shorter. */
const SHORTER = 0.8;

/** What Start would begin, in plain words. Acts of one kind are one line. */
function Programme({ programme, minutes }: { programme: Planned; minutes: number }) {
  const { acts, guests } = programme;
  const expected = Math.round(programme.seconds / 60);
  const length = expected < SHORTER * minutes ? "plan.shorter" : "plan.expected";
  const kinds = plannedActs(programme);
  const lines = [...new Set(kinds)].map((kind) => {
    const alike = acts.filter((_, at) => kinds[at] === kind);
    const phrases = alike.reduce((sum, each) => sum + each.size, 0);
    return t(`plan.act.${kind}`, { count: kind === "sent_in" ? phrases : alike.length, phrases });
  });
  return (
    <section class="programme" aria-live="polite">
      <h3>{t("plan.programme")}</h3>
      <ol>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      {acts[0]?.kind !== "stage" && <p class="soft">{t(length, { count: expected, guests })}</p>}
    </section>
  );
}
