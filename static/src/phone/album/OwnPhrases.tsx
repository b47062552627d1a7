import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { unsavedLines } from "../../shared/album/lines";
import { Spellings } from "../../shared/album/Spellings";
import { Button } from "../../shared/controls/Button";
import { Problem } from "../../shared/controls/Problem";
import { submitted } from "../../shared/controls/submit";
import { scopeOf, useDraft } from "../../shared/drafts/hooks";
import { t } from "../../shared/text/catalogue";
import { useLink, useSender, useView } from "../../shared/wire/hooks";
import type { Keepable } from "../../shared/wire/types";
import { Keep } from "./Keep";
import { OwnPhoto } from "./OwnPhoto";

/** The phrases that this guest may keep, and a way to ask for them again. Null until they come. */
function useOwnPhrases(): [Keepable[] | null, () => void] {
  const link = useLink();
  const { album, me, circle } = useView();
  const [phrases, setPhrases] = useState<Keepable[] | null>(null);
  const ask = (): void => void link.ask("told", {}).then(({ told }) => told && setPhrases(told));
  useEffect(ask, [link, link.socket.id, album.revision, me.told?.id, me.sent_back, circle?.id]);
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

function Note({ told, done }: { told: Keepable; done: () => void }) {
  const { send, busy, refusal, clear } = useSender();
  const saved = told.note ?? "";
  const note = useDraft(`note ${told.id}`, scopeOf(told.id, saved), clear, saved);
  const [sent, setSent] = useState(saved);
  const unsaved = note.text !== sent || told.sent_back !== null;

  async function save(): Promise<boolean> {
    const text = note.now();
    const isSaved = await send({ type: "keep", told: told.id, kept: true, note: text });
    if (isSaved) {
      setSent(text);
      done();
    } else note.focus();
    return isSaved;
  }

  useLayoutEffect(() => {
    if (note.text !== sent) unsavedLines.add(save);
    return () => void unsavedLines.delete(save);
  });

  return (
    <form class="stack" onSubmit={submitted(save)}>
      <label>
        {t("phone.keep.note")}
        <textarea class="field" rows={3} dir="auto" autocomplete="off" {...note.field} />
      </label>
      <Problem refusal={refusal} field="note" />
      {told.sent_back !== null && (
        <p class="notice plain">
          <b>{t("phone.returned.note")}</b> <bdi>{told.sent_back}</bdi>
        </p>
      )}
      <Button type="submit" class="button" data-note disabled={busy || !unsaved}>
        {t(
          unsaved || !saved
            ? "phone.keep.save_note"
            : told.waiting
              ? "phone.keep.note_sent"
              : "phone.keep.note_saved",
        )}
      </Button>
    </form>
  );
}
