import { useState } from "preact/hooks";
import { Browser, SaveAlbum } from "../../shared/album/Browser";
import { Remember } from "../../shared/album/Remember";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire/hooks";
import type { AlbumEntry } from "../../shared/wire/types";
import type { Device } from "../device/device";
import { PassButtons } from "../device/Passing";
import { HostReads } from "../notices/Moderated";
import { OwnPhrases } from "./OwnPhrases";
import { Picture } from "./Picture";

/** The closing screen's album, with a reminder to download it before leaving the party's Wi-Fi. */
export function Farewell() {
  return (
    <>
      <TakeHome look="primary" />
      <OwnPhrases />
      <WholeAlbum />
    </>
  );
}

/** The album as a dialog, which the menu opens at any time. */
export function AlbumDialog({ device }: { device: Device }) {
  if (!device.albumIsOpen) return null;
  return (
    <Dialog title={t("album")} close={() => device.showAlbum(false)} stacked>
      <PassButtons device={device} />
      <HostReads />
      <OwnPhrases answers />
      <WholeAlbum />
      <TakeHome look="" />
    </Dialog>
  );
}

function TakeHome({ look }: { look: string }) {
  return (
    <>
      <p class="notice plain">{t("phone.album.save_now")}</p>
      <SaveAlbum look={look} />
    </>
  );
}

function WholeAlbum() {
  // Held here, so that it stays open when others' keeping moves its entry to another page.
  const [postcard, setPostcard] = useState<AlbumEntry | null>(null);
  const link = useLink();

  /** Opens an entry's postcard, fetched again so that it has a note that was just typed. */
  async function draw(id: string): Promise<void> {
    await link.drafts.save();
    const { page } = await link.ask("album", { start: 0, count: 1, first: id });
    setPostcard(page?.entries.find((each) => each.id === id) ?? null);
  }

  return (
    <>
      <h2>{t("phone.album.all")}</h2>
      <Browser
        control={(entry) => (
          <div class="buttons">
            <Button class="button" data-picture onClick={() => draw(entry.id)}>
              <Icon name="picture" />
              {t("phone.album.picture")}
            </Button>
            <Remember entry={entry} />
          </div>
        )}
      />
      {postcard && <Picture postcard={postcard} close={() => setPostcard(null)} />}
    </>
  );
}
