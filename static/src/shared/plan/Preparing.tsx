import { useState } from "preact/hooks";
import { Problem } from "../controls/Problem";
import { Attachment } from "../media/Attachment";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import type { PlanDraft } from "./draft";
import { Field } from "./Field";
import type { InPlan } from "./Questions";
import { SentPhrases } from "./SentPhrases";
import { Themes } from "./Themes";

/** What is not a number is sent as 0, for the server to say what it takes. */
const numberIn = (typed: string): number => (/^\s*\d{1,6}\s*$/.test(typed) ? Number(typed) : 0);

/** For a host who has time. It is folded until asked for, since the room may be looking. */
export function Preparing({ draft, programme }: InPlan) {
  const [open, setOpen] = useState(false);
  const { planned } = useView().party;
  const { occasion, guests, minutes, dedication } = draft.plan;
  const isInHere = (field = "title"): boolean => !["title", "honoree_name"].includes(field);
  if (!open && draft.problems.some((each) => isInHere(each.field))) setOpen(true);
  return (
    <details class="preparing" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-preparing>{t("plan.more")}</summary>
      {open && (
        <div class="starting">
          <div class="stack">
            <p class="soft" role="status">
              {t(planned ? "plan.is_saved" : "plan.will_be_saved")}
            </p>
            {occasion !== "two" && (
              <div class="side-by-side">
                <Field
                  name="guests"
                  label={t("plan.ask.guests")}
                  value={guests}
                  change={(typed) => draft.edit({ guests: typed.trim() ? numberIn(typed) : null })}
                  numeric
                >
                  <Problem refusal={draft.problemWith("guests")} />
                </Field>
                <Field
                  name="minutes"
                  label={t("plan.ask.exact_minutes")}
                  value={minutes}
                  change={(typed) => draft.edit({ minutes: numberIn(typed) })}
                  numeric
                >
                  <Problem refusal={draft.problemWith("minutes")} />
                </Field>
              </div>
            )}
            <Themes draft={draft} programme={programme} />
            <Field
              name="dedication"
              label={t("plan.ask.dedication")}
              value={dedication}
              change={(typed) => draft.edit({ dedication: typed })}
              rows={3}
            >
              <small class="soft">
                {t(occasion === "celebration" ? "plan.dedication.toast" : "plan.dedication.album")}
              </small>
              <Problem refusal={draft.problemWith("dedication")} field="evening" />
            </Field>
            <div class="side-by-side">
              <PlanPhoto draft={draft} field="photo" />
              {occasion === "celebration" && <PlanPhoto draft={draft} field="honoree_photo" />}
            </div>
          </div>
          <SentPhrases draft={draft} programme={programme} />
        </div>
      )}
    </details>
  );
}

function PlanPhoto({ draft, field }: { draft: PlanDraft; field: "photo" | "honoree_photo" }) {
  return (
    <div class="plan-field">
      <b>{t(`plan.${field}`)}</b>
      <Attachment
        slot={field}
        label={t("photo.add")}
        id={draft.plan[field]}
        set={(id) => void draft.edit({ [field]: id })}
      />
      <Problem refusal={draft.problemWith(field)} />
    </div>
  );
}
