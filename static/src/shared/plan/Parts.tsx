/** The parts of the plan's page. It opens on the first, which shows nothing that is a surprise. */
import { useEffect, useState } from "preact/hooks";
import { Button, type IconName, Problem } from "../controls";
import { Field } from "../drafts/Field";
import { useSavedDraft } from "../drafts/hooks";
import { Saved } from "../drafts/Saved";
import { Tick } from "../forms";
import { RecordSwitch } from "../recording/Switch";
import { Shoebox } from "../shoebox/Shoebox";
import { t } from "../text/catalogue";
import { useCan, useLink, useSender } from "../wire";
import { Book } from "./parts/Book";
import { SentPhrases } from "./parts/SentPhrases";
import { Themes } from "./parts/Themes";
import { Questions } from "./Questions";
import { StartPlan } from "./StartPlan";
import { editOf, type InSetUp, isPlanSlot, occasionOf, slotOf, usePlanText } from "./setUp";

/** Each part, with its icon and the fields whose drafts it holds. */
const PARTS = {
  occasion: { Body: Occasion, icon: "glass", fields: ["title", "honoree_name"] },
  shoebox: { Body: Photos, icon: "picture", fields: ["caption"] },
  sent_in: { Body: SentPhrases, icon: "envelope", fields: ["name", "phrase", "note"] },
  themes: {
    Body: ThemesAndLength,
    icon: "speech",
    fields: ["themes", "questions", "guests", "minutes"],
  },
  book: { Body: Book, icon: "heart", fields: ["dedication"] },
} satisfies Record<string, { Body: unknown; icon: IconName; fields: string[] }>;
type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS) as Part[];

export function Parts({ setUp }: InSetUp) {
  const link = useLink();
  const refused = link.drafts.unsaved.filter(
    (slot) => isPlanSlot(slot) && link.drafts.refusalOf(slot),
  );
  const needsMending = (part: Part): boolean =>
    refused.some((slot) => PARTS[part].fields.includes(slot.split(" ")[0] ?? ""));
  const [shown, show] = useState<Part>("occasion");
  const counts: Partial<Record<Part, number>> = {
    shoebox: setUp.plan.shoebox.length,
    sent_in: setUp.entries.length,
  };
  const markOn = (part: Part) => (needsMending(part) ? "!" : counts[part] || null);
  const { Body } = PARTS[shown];

  // No theme is shown until the server has fixed them, so that none changes afterwards.
  useEffect(() => {
    if (["themes", "sent_in"].includes(shown) && !setUp.themes_are_fixed)
      link.send({ type: "fix_themes", plan: setUp.id });
  }, [setUp, shown]);

  return (
    <>
      <nav class="parts">
        {NAMES.map((part) => (
          <Button
            key={part}
            data-opens={part}
            aria-pressed={part === shown}
            onClick={() => show(part)}
            icon={PARTS[part].icon}
          >
            {t(`plan.part.${part}`)}
            {markOn(part) && <mark>{markOn(part)}</mark>}
          </Button>
        ))}
      </nav>
      <Body key={shown} setUp={setUp} />
      <Saved of={isPlanSlot} line={t(setUp.id ? "plan.saved" : "plan.saves_itself")} />
    </>
  );
}

function Occasion({ setUp }: InSetUp) {
  const { send, refusal } = useSender();
  const { plan, programme } = setUp;
  const title = usePlanText(setUp, "title");
  const honoree = usePlanText(setUp, "honoree_name");
  return (
    <Questions
      setUp={setUp}
      plan={plan}
      programme={programme}
      choose={(changes) => send(editOf(setUp, changes))}
      title={title}
      honoree={honoree}
    >
      <Problem refusal={refusal} field="evening" />
      {!useCan()("start_evening") && <p class="notice plain">{t("plan.too_few")}</p>}
      <StartPlan setUp={setUp} look="primary" label={t("plan.begin")} />
      <RecordSwitch look="" explains />
      {occasionOf(setUp).has_an_honoree && setUp.honoree === null && (
        <Tick
          name="honoree_kept"
          ticked={plan.honoree_kept}
          toggle={(honoree_kept) => send(editOf(setUp, { honoree_kept }))}
        >
          {t("plan.honoree_kept")}
        </Tick>
      )}
    </Questions>
  );
}

function Photos({ setUp }: InSetUp) {
  const use = occasionOf(setUp).has_an_honoree ? "round" : "book";
  return (
    <div class="stack">
      <p>{t(`plan.shoebox.${use}`)}</p>
      <Shoebox
        name="plan"
        photos={setUp.plan.shoebox}
        command={(edit) => ({ type: "edit_shoebox", plan: setUp.id, edit })}
      />
    </div>
  );
}

/** Reads a typed number. Anything else gives 0, which the server refuses with an explanation. */
const numberIn = (typed: string): number => (/^\s*\d{1,6}\s*$/.test(typed) ? Number(typed) : 0);

function ThemesAndLength({ setUp }: InSetUp) {
  const { plan, themes_are_fixed } = setUp;
  const guests = useSavedDraft(slotOf("guests"), `${plan.guests ?? ""}`, (typed) =>
    editOf(setUp, { guests: typed.trim() ? numberIn(typed) : null }),
  );
  const minutes = useSavedDraft(slotOf("minutes"), `${plan.minutes ?? ""}`, (typed) =>
    editOf(setUp, { minutes: numberIn(typed) }),
  );
  return (
    <div class="columns starting">
      {themes_are_fixed && <Themes key={plan.occasion} setUp={setUp} />}
      {!occasionOf(setUp).is_for_two && (
        <div class="stack">
          <Field draft={guests} label={t("plan.ask.guests")} numeric />
          <Field draft={minutes} label={t("plan.ask.exact_minutes")} numeric />
        </div>
      )}
    </div>
  );
}
