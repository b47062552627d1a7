import { Action } from "../../shared/controls/Action";
import { Dialog } from "../../shared/controls/Dialog";
import { TextForm } from "../../shared/drafts/TextForm";
import { linesOf, t } from "../../shared/text/catalogue";
import type { Command, Review } from "../../shared/wire/types";

/** A dialog that returns a text to its writer, with a ready-made note or a typed one. */
export function SendBack({ review, close }: { review: Review; close: () => void }) {
  const command = (note: string): Command => ({ type: "send_back", item: review.item, note });
  const notes = linesOf(review.kind === "name" ? "host.review.notes.name" : "host.review.notes");
  return (
    <Dialog title={t("host.review.send_back")} close={close}>
      <q dir="auto">{review.text}</q>
      {notes.map((note) => (
        <Action key={note} command={command(note)} look="idea" field="note" done={close} shortcut>
          {note}
        </Action>
      ))}
      <TextForm
        slot="note send_back"
        about={review.item}
        label={t("host.review.own_note")}
        command={command}
        button={t("host.review.send_back")}
        field="note"
        done={close}
      />
    </Dialog>
  );
}
