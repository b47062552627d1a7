import { useState } from "preact/hooks";
import { Browser, SaveAlbum } from "../../shared/album/Browser";
import { Button } from "../../shared/controls/Button";
import { Dialog } from "../../shared/controls/Dialog";
import { Icon } from "../../shared/controls/Icon";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";
import type { AlbumEntry } from "../../shared/wire/types";
import type { Device } from "../device";
import { HostReads } from "../Moderated";
import { OwnPhrases } from "./OwnPhrases";
import { isAlbumOpenFor, openAlbumFor } from "./opening";
import { Picture } from "./Picture";

/** At the close: what to take home, before there is no Wi-Fi to take it through. */
export function Farewell() {
  return (
    <>
      <TakeHome look="primary" />
      <h2>{t("phone.album.own")}</h2>
      <OwnPhrases />
      <Everyones />
    </>
  );
}

/** From the menu, at any time. */
export function AlbumDialog({ device }: { device: Device }) {
  const { me } = useView();
  if (!me.id || !isAlbumOpenFor(device.inHand.token)) return null;
  return (
    <Dialog title={t("album")} close={() => openAlbumFor(null)}>
      <div class="stack">
        {/* A phrase that never came up is still a secret. */}
        {device.isInOwnHands && (
          <>
            <h2>{t("phone.album.own")}</h2>
            <p class="soft">{t("phone.keep.who_sees")}</p>
            <HostReads />
            <OwnPhrases />
          </>
        )}
        <Everyones />
        <TakeHome look="" />
      </div>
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

function Everyones() {
  // Held here, so that it stays open when others' keeping moves its entry to another page.
  const [postcard, setPostcard] = useState<AlbumEntry | null>(null);
  return (
    <>
      <h2>{t("phone.album.all")}</h2>
      <Browser
        control={(entry) => (
          <Button class="button" data-picture onClick={() => setPostcard(entry)}>
            <Icon name="picture" />
            {t("phone.album.picture")}
          </Button>
        )}
      />
      {postcard && <Picture postcard={postcard} close={() => setPostcard(null)} />}
    </>
  );
}
