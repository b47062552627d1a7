import { useEffect } from "preact/hooks";
import { Button } from "../../shared/controls";
import { Field } from "../../shared/drafts/Field";
import { useSavedDraft } from "../../shared/drafts/hooks";
import { Attachment } from "../../shared/media/Attachment";
import { t } from "../../shared/text/catalogue";
import { type Keepable, useCan, useLink, useView } from "../../shared/wire";

interface Props {
  of: Keepable;
  /** Called when something has been saved. */
  done?: () => void;
}

/** What a guest can do once they have sealed. */
export function WhileWaiting() {
  const [{ written }, can] = [useView().me, useCan()];
  return (
    written && (
      <section class="card stack">
        <div>
          <h2>{t("phone.keep.meanwhile")}</h2>
          <p class="soft">
            {t("phone.keep.meanwhile.why")}{" "}
            {can("attach_photo") && !written.has_a_clue && t("phone.keep.meanwhile.photo")}
          </p>
        </div>
        <StoryForm of={written} />
      </section>
    )
  );
}

/** Where an author adds some lines and a photo to a phrase. The game waits for neither. */
export function StoryForm({ of, done }: Props) {
  return (
    <div class="stack" key={of.id}>
      <Lines of={of} done={done} />
      <OwnPhoto of={of} done={done} />
    </div>
  );
}

export function OwnPhoto({ of, done }: Props) {
  const link = useLink();
  if (!useCan()("attach_photo") || of.has_a_clue) return null;

  async function attach(photo: string | null) {
    const answer = await link.sendOnceOnline({ type: "attach_photo", told: of.id, photo });
    done?.();
    return answer;
  }

  return <Attachment slot={`photo ${of.id}`} label={t("photo.add")} id={of.photo} set={attach} />;
}

/** The lines are saved on losing the focus, so that nobody reads half of them in the album. */
function Lines({ of: told, done }: Props) {
  const [{ drafts }, slot, saved] = [useLink(), `note ${told.id}`, told.note ?? ""];
  const saving = (note: string) => ({ type: "attach_note", told: told.id, note }) as const;
  const note = useSavedDraft(slot, saved, saving, "when left");
  const isUnsaved = drafts.unsaved.includes(slot);
  // Whoever lists the phrase asks for it again once its lines have been saved.
  useEffect(() => done?.(), [isUnsaved]);
  const isSettled = saved !== "" && !isUnsaved && told.sent_back === null;
  const state = !isSettled ? "save_note" : told.waiting && told.kept ? "note_sent" : "note_saved";

  function save(): void {
    // Lines that were sent back are sent again even if they are unchanged.
    note.set(note.now());
    drafts.save();
  }

  return (
    <>
      <Field draft={note} label={t("phone.keep.note")} rows={3} prose />
      {told.sent_back !== null && (
        <p class="notice plain">
          <b>{t("phone.returned.note")}</b> <bdi>{told.sent_back}</bdi>
        </p>
      )}
      {(note.text || saved) && (
        <Button data-note data-action="attach_note" onClick={save}>
          {t(`phone.keep.${state}`)}
        </Button>
      )}
    </>
  );
}
