import { recall, rememberAndRedraw } from "../../shared/browser/storage";
import { useTimeout } from "../../shared/browser/timers";
import { Button } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire";
import { KeepTheUnplayed } from "../album/OwnPhrases";
import type { Device } from "../device/device";
import "./notices.css";

const READ_MS = 20_000;

/** The latest thing that happened to this guest. It goes once there has been time to read it. */
export function News({ device }: { device: Device }) {
  const [{ me, party, evening }, { token, drafts }] = [useView(), useLink()];
  const id = me.note && `${me.note} ${me.notes}`;
  const key = `read:${token}:${me.id}:${party.rehearsal}`;
  // In an evening, the next card says that the circle is over.
  const note = id === recall(key) || (evening && me.note === "circle_over") ? null : me.note;
  const dismiss = (): void => rememberAndRedraw(key, id);
  useTimeout(dismiss, id ? READ_MS : 0, [id]);
  return (
    <div aria-live="polite">
      {drafts.unsaved.some((slot) => drafts.refusalOf(slot)?.error === "too_long") && (
        <div class="notice">
          <p>{t("phone.note.unsaved")}</p>
          <Button data-opens="attach_note" onClick={() => device.showAlbum(true)}>
            {t("album")}
          </Button>
        </div>
      )}
      {note && (
        <div class="notice own-news">
          <p>{t(`phone.note.${note}`)}</p>
          <Button look="quiet bare" aria-label={t("close")} onClick={dismiss} icon="close" />
          {note === "not_played" && !device.isWatchedTogether && <KeepTheUnplayed />}
        </div>
      )}
    </div>
  );
}
