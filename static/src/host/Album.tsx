import { useState } from "preact/hooks";
import { Browser, SaveAlbum } from "../shared/album/Browser";
import { Spellings } from "../shared/album/Spellings";
import { recall, remember } from "../shared/browser/storage";
import { Button } from "../shared/controls/Button";
import { Confirm } from "../shared/controls/Confirm";
import { Dialog } from "../shared/controls/Dialog";
import { Problem } from "../shared/controls/Problem";
import { submitted } from "../shared/controls/submit";
import { Attachment } from "../shared/media/Attachment";
import { t } from "../shared/text/catalogue";
import { useLink, useSender, useView } from "../shared/wire/hooks";
import type { AlbumEntry } from "../shared/wire/types";

export function Album() {
  // Held here, so that it stays open when a guest's keeping moves its entry to another page.
  const [open, setOpen] = useState<AlbumEntry | null>(null);
  return (
    <>
      <p class="soft">{t("host.album.hint")}</p>
      <Spellings />
      <SaveAlbum look="" />
      <Browser
        control={(entry) => (
          <div class="buttons">
            <Button class="button" data-opens="annotate" onClick={() => setOpen(entry)}>
              {t("host.album.annotate")}
            </Button>
            <Confirm
              command={{ type: "keep", told: entry.id, kept: false }}
              label={t("host.album.take_out")}
              warning={t("host.album.take_out_warning", { name: entry.name })}
            />
          </div>
        )}
      />
      {open && <Annotation entry={open} close={() => setOpen(null)} />}
    </>
  );
}

/** What was told, in the host's own words. It is kept in the browser until it is saved. */
function Annotation({ entry, close }: { entry: AlbumEntry; close: () => void }) {
  const [link, { send, busy, refusal }] = [useLink(), useSender()];
  const key = `account:${useView().door.code}:${entry.id}`;
  const [photo, setPhoto] = useState(entry.hosts_photo);
  const [start] = useState(recall(key) ?? entry.account ?? "");
  const command = { type: "annotate", told: entry.id } as const;

  async function attach(id: string | null) {
    const answer = await link.sendOnceBack({ ...command, account: entry.account, photo: id });
    if (answer.ok) setPhoto(id);
    return answer;
  }

  const save = submitted(async (typed) => {
    if (!(await send({ ...command, account: typed("account"), photo }))) return;
    remember(key, null);
    close();
  });

  return (
    <Dialog title={t("host.album.annotate")} close={close}>
      <form class="stack" onSubmit={save}>
        <b dir="auto">{entry.text}</b>
        <label>
          {t("host.album.account")}
          <textarea
            class="field"
            name="account"
            data-field="account"
            rows={7}
            dir="auto"
            defaultValue={start}
            onInput={({ currentTarget }) => remember(key, currentTarget.value)}
          />
        </label>
        <Attachment slot={`photo ${entry.id}`} label={t("photo.add")} id={photo} set={attach} />
        <Problem refusal={refusal} field="evening" />
        <Button type="submit" class="button primary" data-action="annotate" disabled={busy}>
          {t("host.album.account.save")}
        </Button>
      </form>
    </Dialog>
  );
}
