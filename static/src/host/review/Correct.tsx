import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Problem } from "../../shared/controls/Problem";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted } from "../../shared/forms/submit";
import { t } from "../../shared/text/catalogue";
import { useSender, useView } from "../../shared/wire/hooks";
import type { Review } from "../../shared/wire/types";

/** A dialog in which the host rewrites a pupil's text, and so allows it. */
export function Correct({ review, close }: { review: Review; close: () => void }) {
  const { send, busy, refusal, clear } = useSender();
  const text = useDraft("text correct", `${useView().party.id} ${review.item}`, clear, review.text);
  const correct = submitted(async () => {
    if (!(await send({ type: "correct", item: review.item, text: text.now() }))) return;
    text.forget();
    close();
  });
  return (
    <Dialog title={t("host.review.correct")} close={close}>
      <form class="stack" onSubmit={correct}>
        <q dir="auto">{review.text}</q>
        <label>
          {t("host.review.correct.label")}
          <textarea class="field" rows={3} {...text.field} />
        </label>
        <Problem refusal={refusal} field={review.kind === "phrase" ? "" : review.kind} />
        <Button type="submit" class="button primary" data-action="correct" disabled={busy}>
          {t("host.review.correct.send")}
        </Button>
      </form>
    </Dialog>
  );
}
