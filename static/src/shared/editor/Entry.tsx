import { useRef } from "preact/hooks";
import { Remember } from "../album/Browser";
import { Button, Confirm } from "../controls";
import { Field } from "../drafts/Field";
import { useSavedDraft } from "../drafts/hooks";
import { Attachment } from "../media/Attachment";
import { Photo, Voice } from "../media/Photo";
import { t } from "../text/catalogue";
import { Prose } from "../text/Prose";
import { type AlbumEntry, useLink, useView } from "../wire";

const BACK_SECONDS = 5;

/** One entry of the editor: its recording, a field for its story, and its photo. All save at once. */
export function Entry({ entry, next }: { entry: AlbumEntry; next(): void }) {
  const [link, { party }] = [useLink(), useView()];
  const { id, name, voice } = entry;
  const command = { type: "annotate", told: id } as const;
  const saving = (account: string) => ({ ...command, account });
  const account = useSavedDraft(`account ${party.id} ${id}`, entry.account ?? "", saving);
  const item = useRef<HTMLLIElement>(null);
  const player = () => item.current?.querySelector("audio");

  function playOrPause(audio = player()): void {
    if (audio?.paused) audio.play().catch(String);
    else audio?.pause();
  }

  function goBack(audio = player()): void {
    if (audio) audio.currentTime -= BACK_SECONDS;
    audio?.play().catch(String);
  }

  function goOn(): void {
    player()?.pause();
    next();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const act = { k: playOrPause, j: goBack, enter: goOn }[event.key.toLowerCase()];
    if (!act || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    act();
  }

  return (
    <li class="card stack entry" data-entry={id} ref={item} onKeyDown={onKeyDown}>
      <div class="stack">
        <div>
          <h3 dir="auto">{name}</h3>
          <Prose look="eyebrow" text={entry.theme} />
          <blockquote dir="auto">{entry.text}</blockquote>
        </div>
        <Photo id={entry.photo} />
        <Prose text={entry.note} />
        <Attachment
          slot={`photo ${party.id} ${id}`}
          label={t("photo.add")}
          id={entry.hosts_photo}
          set={(photo) => link.sendOnceOnline({ ...command, photo })}
        />
      </div>
      <div class="stack">
        <Voice id={voice} />
        <Field draft={account} label={t("editor.story", { name })} rows={6} prose />
        <div class="buttons">
          {voice && (
            <>
              <Button data-listen onClick={() => playOrPause()}>
                {t("editor.listen")} <kbd>Ctrl+K</kbd>
              </Button>
              <Button onClick={() => goBack()}>
                {t("editor.back", { count: BACK_SECONDS })} <kbd>Ctrl+J</kbd>
              </Button>
            </>
          )}
          <Button data-action="annotate" onClick={goOn}>
            {t("editor.next")} <kbd>Ctrl+↵</kbd>
          </Button>
        </div>
        <div class="buttons lesser">
          <Remember entry={entry} />
          {voice && <Confirm command={{ type: "drop_voice", told: id }} text="recording.delete" />}
          <Confirm
            command={{ type: "keep", told: id, kept: false }}
            text="editor.take_out"
            values={{ name }}
          />
        </div>
      </div>
    </li>
  );
}
