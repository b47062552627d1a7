import { useEffect, useState } from "preact/hooks";
import { Browser, SaveAlbum } from "../../shared/album/Browser";
import { Remember } from "../../shared/album/Remember";
import { Spellings } from "../../shared/album/Spellings";
import { Button } from "../../shared/controls/Button";
import { Confirm } from "../../shared/controls/Confirm";
import { Dialog } from "../../shared/controls/Dialog";
import { Field } from "../../shared/drafts/Field";
import { useSavedDraft } from "../../shared/drafts/hooks";
import { Attachment } from "../../shared/media/Attachment";
import { Voice } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire/hooks";
import type { AlbumEntry } from "../../shared/wire/types";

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
            <Voice id={entry.voice} />
            <Remember entry={entry} />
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
      {open && <Annotation opened={open} close={() => setOpen(null)} />}
    </>
  );
}

/** A dialog for the host's account and photo of an album entry. Both save themselves. */
function Annotation({ opened, close }: { opened: AlbumEntry; close: () => void }) {
  const [link, { album, party }] = [useLink(), useView()];
  const [entry, setEntry] = useState(opened);
  const [slot, command] = [
    `account ${party.id} ${entry.id}`,
    { type: "annotate", told: entry.id } as const,
  ];
  const account = useSavedDraft(slot, entry.account ?? "", (account) => ({ ...command, account }));
  useEffect(() => {
    link.ask("album", { start: 0, count: 1, first: entry.id }).then(({ page }) => {
      if (page?.entries[0]?.id === entry.id) setEntry(page.entries[0]);
    });
  }, [album.revision]);

  async function finish(): Promise<void> {
    await link.drafts.save();
    if (!link.drafts.unsaved.includes(slot)) close();
  }

  return (
    <Dialog title={t("host.album.annotate")} close={close} stacked>
      <b dir="auto">{entry.text}</b>
      <Field draft={account} label={t("host.album.account")} rows={7} prose />
      <Attachment
        slot={`photo ${entry.id}`}
        label={t("photo.add")}
        id={entry.hosts_photo}
        set={(photo) => link.sendOnceOnline({ ...command, photo })}
      />
      <Button class="button primary" data-action="annotate" onClick={finish}>
        {t("host.album.account.save")}
      </Button>
    </Dialog>
  );
}
