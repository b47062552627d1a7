import { Dialog } from "../../shared/controls/Dialog";
import { TextForm } from "../../shared/drafts/TextForm";
import { t } from "../../shared/text/catalogue";
import type { Review } from "../../shared/wire/types";

/** A dialog in which the host rewrites a pupil's text, and so allows it. */
export function Correct({ review, close }: { review: Review; close: () => void }) {
  const { item, kind, text } = review;
  return (
    <Dialog title={t("host.review.correct")} close={close}>
      <q dir="auto">{text}</q>
      <TextForm
        slot="text correct"
        about={item}
        start={text}
        label={t("host.review.correct.label")}
        rows={3}
        command={(text) => ({ type: "correct", item, text })}
        button={t("host.review.correct.send")}
        field={kind === "phrase" ? "" : kind}
        done={close}
      />
    </Dialog>
  );
}
