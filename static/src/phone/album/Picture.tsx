import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../shared/controls/Dialog";
import { Icon } from "../../shared/controls/Icon";
import { useMediaLink } from "../../shared/media/links";
import { t } from "../../shared/text/catalogue";
import type { AlbumEntry } from "../../shared/wire/types";
import { drawPostcard } from "./postcard";
import "./album.css";

/** An entry's postcard, as a download and as an image that an iPhone can save to its photos. */
export function Picture({ postcard, close }: { postcard: AlbumEntry; close: () => void }) {
  const [url, setUrl] = useState<string>();
  const photo = useMediaLink(postcard.photo ?? postcard.hosts_photo);
  useEffect(() => {
    const made = drawPostcard(postcard, photo).then((png) => URL.createObjectURL(png));
    made.then(setUrl);
    return () => void made.then(URL.revokeObjectURL);
  }, [postcard, photo]);
  return (
    <Dialog title={t("phone.album.picture")} close={close}>
      {url && (
        <div class="stack">
          <img class="postcard" src={url} alt={`${postcard.text} (${postcard.name})`} />
          <a
            class="button primary"
            href={url}
            download={`${postcard.file_name}.png`}
            data-album-png
          >
            <Icon name="save" />
            {t("phone.album.save_picture")}
          </a>
          <p class="soft">{t("phone.album.hold")}</p>
        </div>
      )}
    </Dialog>
  );
}
