import { DialogButton, Qr } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire";
import "./door.css";

/** A button that shows the party's QR code, so that a friend can join where there is no TV. */
export function Friend({ look = "" }: { look?: string }) {
  const { door, party } = useView();
  const title = t(party.locked ? "door.locked" : "door.scan");
  return (
    <DialogButton label={t("phone.friend")} title={title} look={look} data-friend>
      {() => (
        <div class="stack friend">
          <Qr rows={door.qr} label={t("door.qr", { link: door.join })} />
          <p>
            {t("door.or_type")} <b>{`${door.address}/${door.code}`}</b>
          </p>
        </div>
      )}
    </DialogButton>
  );
}
