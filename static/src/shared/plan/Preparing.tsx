import { useEffect, useState } from "preact/hooks";
import { Shoebox } from "../album/Shoebox";
import { Field } from "../drafts/Field";
import { useSavedDraft } from "../drafts/hooks";
import { Attachment } from "../media/Attachment";
import { t } from "../text/catalogue";
import { useLink } from "../wire/hooks";
import { SentPhrases } from "./SentPhrases";
import { editOf, type InSetUp, isPlanSlot, occasionOf, slotOf, usePlanText } from "./setUp";
import { Themes } from "./Themes";

/** Reads a typed number. Anything else gives 0, which the server refuses with an explanation. */
const numberIn = (typed: string): number => (/^\s*\d{1,6}\s*$/.test(typed) ? Number(typed) : 0);

const ALWAYS_IN_VIEW = [slotOf("title"), slotOf("honoree_name")];

/** The plan's optional details. They stay folded until asked for, since the room may be looking. */
export function Preparing({ setUp }: InSetUp) {
  const [open, setOpen] = useState(false);
  const { drafts } = useLink();
  const inHere = drafts.unsaved.filter(
    (slot) => isPlanSlot(slot) && !ALWAYS_IN_VIEW.includes(slot),
  );
  if (!open && inHere.some((slot) => drafts.refusalOf(slot)?.field)) setOpen(true);
  return (
    <details class="preparing" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-preparing>{t("plan.more")}</summary>
      {open && <Details setUp={setUp} />}
    </details>
  );
}

function Details({ setUp }: InSetUp) {
  const link = useLink();
  const { id, plan, themes_are_fixed } = setUp;
  const { name, is_for_two, has_an_honoree } = occasionOf(setUp);
  const guests = useSavedDraft(slotOf("guests"), `${plan.guests ?? ""}`, (typed) =>
    editOf(setUp, { guests: typed.trim() ? numberIn(typed) : null }),
  );
  const minutes = useSavedDraft(slotOf("minutes"), `${plan.minutes ?? ""}`, (typed) =>
    editOf(setUp, { minutes: numberIn(typed) }),
  );
  const dedication = usePlanText(setUp, "dedication");
  // No theme is shown until the server has fixed them, so that none changes afterwards.
  useEffect(() => {
    if (!themes_are_fixed) link.send({ type: "fix_themes", plan: id });
  }, [setUp]);
  return (
    <div class="starting">
      <div class="stack">
        {!is_for_two && (
          <div class="side-by-side">
            <Field draft={guests} label={t("plan.ask.guests")} numeric />
            <Field draft={minutes} label={t("plan.ask.exact_minutes")} numeric />
          </div>
        )}
        {themes_are_fixed && <Themes key={name} setUp={setUp} />}
        <Field draft={dedication} label={t("plan.ask.dedication")} rows={3} prose>
          <small class="soft">
            {t(has_an_honoree ? "plan.dedication.toast" : "plan.dedication.album")}
          </small>
        </Field>
        <div class="side-by-side">
          <PlanPhoto setUp={setUp} field="photo" />
          {has_an_honoree && <PlanPhoto setUp={setUp} field="honoree_photo" />}
        </div>
      </div>
      <SentPhrases setUp={setUp} />
      <Shoebox
        name="plan"
        photos={plan.shoebox}
        command={(edit) => ({ type: "edit_shoebox", plan: id, edit })}
      />
    </div>
  );
}

function PlanPhoto({ setUp, field }: InSetUp & { field: "photo" | "honoree_photo" }) {
  const link = useLink();
  return (
    <div class="labelled">
      <b>{t(`plan.${field}`)}</b>
      <Attachment
        slot={field}
        label={t("photo.add")}
        id={setUp.plan[field]}
        set={(id) => link.sendOnceOnline(editOf(setUp, { [field]: id }))}
      />
    </div>
  );
}
