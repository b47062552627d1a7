import { Qr } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire";
import "./entrance.css";

/** How to join: the QR code, and the address and code for those who cannot scan. */
export function Entrance() {
  const { door, party } = useView();
  return (
    <div class="entrance">
      <h2>{t(party.locked ? "door.locked" : "door.scan")}</h2>
      <Qr rows={door.qr} label={t("door.qr", { link: door.join })} joins />
      <p>
        {t("door.or_type")} <b class="address">{door.address}</b>
      </p>
      <p>
        {t("door.code")} <b class="code">{door.code}</b>
      </p>
    </div>
  );
}
