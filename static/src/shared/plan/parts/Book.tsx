import { Field } from "../../drafts/Field";
import { Unprintable } from "../../editor/Unprintable";
import { Attachment } from "../../media/Attachment";
import { Photo } from "../../media/Photo";
import { t } from "../../text/catalogue";
import { useLink } from "../../wire";
import { editOf, type InSetUp, occasionOf, usePlanText } from "../setUp";

/** What opens the book, beside a likeness of its cover. */
export function Book({ setUp }: InSetUp) {
  const { title, honoree_name: name, photo } = setUp.plan;
  const { has_an_honoree } = occasionOf(setUp);
  const dedication = usePlanText(setUp, "dedication");
  const untitled = has_an_honoree && name ? t("evening.in_honour", { name }) : t("album");
  return (
    <div class="columns starting">
      <div class="stack">
        <Field draft={dedication} label={t("plan.ask.dedication")} rows={4} prose>
          <small class="soft">
            {t(has_an_honoree ? "plan.dedication.toast" : "plan.dedication.album")}
          </small>
        </Field>
        <PlanPhoto setUp={setUp} field="photo" />
        {has_an_honoree && <PlanPhoto setUp={setUp} field="honoree_photo" />}
        <Unprintable plan />
      </div>
      <div class="book-cover" aria-hidden="true">
        <Photo id={photo} />
        <p dir="auto">{title ?? untitled}</p>
      </div>
    </div>
  );
}

function PlanPhoto({ setUp, field }: InSetUp & { field: "photo" | "honoree_photo" }) {
  const link = useLink();
  return (
    <div class="stack tight labelled">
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
