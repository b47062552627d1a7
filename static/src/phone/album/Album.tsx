import { useState } from "preact/hooks";
import { Browser, Remember } from "../../shared/album/Browser";
import { SaveAlbum } from "../../shared/album/Links";
import { albumLink } from "../../shared/album/page";
import { Button, Dialog, Icon } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { useLink } from "../../shared/wire";
import type { Device } from "../device/device";
import { PassButtons } from "../device/Passing";
import { HostReads } from "../sheet";
import { OwnPhrases } from "./OwnPhrases";
import "./album.css";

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
    <Dialog title={t("album")} close={() => device.showAlbum(false)}>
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
  const [picture, setPicture] = useState<{ path: string; text: string } | null>(null);
  const { drafts } = useLink();
  return (
    <>
      <h2>{t("phone.album.all")}</h2>
      <Browser
        control={(entry, under) => {
          const path = albumLink(`${under}/picture/${entry.id}.png`);
          // Lines that were just typed are saved first, so that the picture has them.
          const open = () => drafts.save().then(() => setPicture({ path, text: entry.text }));
          return (
            <div class="buttons">
              <Button data-picture onClick={open} icon="picture">
                {t("phone.album.picture")}
              </Button>
              <Remember entry={entry} />
            </div>
          );
        }}
      />
      {picture && (
        <Dialog title={t("phone.album.picture")} close={() => setPicture(null)}>
          <img class="postcard" src={picture.path} alt={picture.text} />
          <a class="button primary" href={picture.path} download="" data-album-png>
            <Icon name="save" />
            {t("phone.album.save_picture")}
          </a>
          <p class="soft">{t("phone.album.hold")}</p>
        </Dialog>
      )}
    </>
  );
}
