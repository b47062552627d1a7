import { useEffect, useRef, useState } from "preact/hooks";
import { Spellings } from "../../shared/album/Spellings";
import { Button } from "../../shared/controls/Button";
import { Field } from "../../shared/drafts/Field";
import { useSavedDraft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire/hooks";
import type { Keepable } from "../../shared/wire/types";
import { Keep } from "./Keep";
import { OwnPhoto } from "./OwnPhoto";
import "../sheet/told.css";

/** The phrases that this guest may keep, and a way to ask for them again. Null until they come. */
function useOwnPhrases(): [Keepable[] | null, () => void] {
  const link = useLink();
  const { album, me, circle } = useView();
  const [phrases, setPhrases] = useState<Keepable[] | null>(null);
  const ask = (): void => void link.ask("told", {}).then(({ told }) => told && setPhrases(told));
  useEffect(ask, [
    link,
    link.socket.id,
    album.revision,
    me.told?.id,
    me.returned.length,
    circle?.id,
  ]);
  return [phrases, ask];
}

/** For a guest who is leaving: what they have in the album, each with the way to take it back. */
export function StillKept() {
  const [phrases, ask] = useOwnPhrases();
  // One that is taken back stays listed, so that nothing moves and it can be kept again.
  const listed = useRef(new Set<string>()).current;
  for (const each of phrases ?? []) if (each.kept) listed.add(each.id);
  if (listed.size === 0) return null;
  return (
    <>
      <p>{t("phone.quit.kept")}</p>
      {phrases
        ?.filter(({ id }) => listed.has(id))
        .map((told) => (
          <figure key={told.id} class="card stack told">
            <blockquote dir="auto">{told.text}</blockquote>
            <Keep told={told} done={ask} />
          </figure>
        ))}
    </>
  );
}

/** Every phrase that this guest may keep, the latest first. */
export function OwnPhrases() {
  const [phrases, ask] = useOwnPhrases();
  return (
    <>
      <Spellings />
      {phrases?.length === 0 && <p class="soft">{t("phone.keep.none")}</p>}
      {[...(phrases ?? [])].reverse().map((told) => (
        <figure key={told.id} class="card stack told">
          <div>
            <p class="eyebrow" dir="auto">
              {told.theme}
            </p>
            <blockquote dir="auto">{told.text}</blockquote>
          </div>
          <Keep told={told} done={ask} />
          {told.hidden && <p class="soft">{t("phone.keep.hidden")}</p>}
          {told.kept && <Note told={told} done={ask} />}
          {(told.kept || told.to_keep || told.photo) && <OwnPhoto of={told} done={ask} />}
        </figure>
      ))}
    </>
  );
}

/** A kept phrase's note. It is saved on losing the focus, so that nobody reads half of it. */
function Note({ told, done }: { told: Keepable; done: () => void }) {
  const [{ drafts }, slot, saved] = [useLink(), `note ${told.id}`, told.note ?? ""];
  const saving = (note: string) => ({ type: "attach_note", told: told.id, note }) as const;
  const note = useSavedDraft(slot, saved, saving, "when left");
  const isUnsaved = drafts.unsaved.includes(slot);
  useEffect(done, [isUnsaved]);
  const isSettled = saved !== "" && !isUnsaved && told.sent_back === null;
  const state = !isSettled ? "save_note" : told.waiting ? "note_sent" : "note_saved";

  function save(): void {
    note.set(note.now());
    drafts.save();
  }

  return (
    <div class="stack">
      <Field draft={note} label={t("phone.keep.note")} rows={3} prose />
      {told.sent_back !== null && (
        <p class="notice plain">
          <b>{t("phone.returned.note")}</b> <bdi>{told.sent_back}</bdi>
        </p>
      )}
      <Button class="button" data-note data-action="attach_note" onClick={save}>
        {t(`phone.keep.${state}`)}
      </Button>
    </div>
  );
}
