import { Action } from "../../shared/controls/Action";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Problem } from "../../shared/controls/Problem";
import { useDraft } from "../../shared/drafts/hooks";
import { submitted } from "../../shared/forms/submit";
import { linesOf, t } from "../../shared/text/catalogue";
import { useSender, useView } from "../../shared/wire/hooks";
import type { Review } from "../../shared/wire/types";

/** A dialog that returns a text to its writer, with a ready-made note or a typed one. */
export function SendBack({ review, close }: { review: Review; close: () => void }) {
  const sender = useSender();
  const command = { type: "send_back", item: review.item } as const;
  const notes = linesOf(review.kind === "name" ? "host.review.notes.name" : "host.review.notes");
  const own = useDraft("note send_back", `${useView().party.id} ${review.item}`, sender.clear);
  const sendTyped = submitted(async () => {
    if (!(await sender.send({ ...command, note: own.now() }))) return;
    own.forget();
    close();
  });
  return (
    <Dialog title={t("host.review.send_back")} close={close}>
      <form class="stack" onSubmit={sendTyped}>
        <q dir="auto">{review.text}</q>
        {notes.map((note) => (
          <Action
            key={note}
            command={{ ...command, note }}
            look="idea"
            sender={sender}
            done={close}
            shortcut
          >
            {note}
          </Action>
        ))}
        <label>
          {t("host.review.own_note")}
          <input class="field" autocomplete="off" {...own.field} />
        </label>
        <Problem refusal={sender.refusal} field="note" />
        <Button type="submit" class="button" data-action="send_back" disabled={sender.busy}>
          {t("host.review.send_back")}
        </Button>
      </form>
    </Dialog>
  );
}
