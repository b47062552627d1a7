import { DialogButton } from "../../shared/controls/Dialog";
import { Qr } from "../../shared/controls/Qr";
import { Covered } from "../../shared/forms/Covered";
import { t } from "../../shared/text/catalogue";
import { useView } from "../../shared/wire/hooks";

/** The host's link as a QR code. It holds the key, so it takes a second tap after the warning. */
export function ToPhone() {
  const { desk_qr = [] } = useView().me;
  return (
    <DialogButton label={t("host.to_phone")} data-to-phone>
      {() => (
        <>
          <p>{t("host.to_phone.warning")}</p>
          <Covered label={t("host.to_phone.show")}>
            <Qr rows={desk_qr} label={t("host.to_phone")} />
          </Covered>
        </>
      )}
    </DialogButton>
  );
}
