import { Action, DialogButton, Qr } from "../../shared/controls";
import { Covered } from "../../shared/forms";
import { t } from "../../shared/text/catalogue";
import { type Desk, useView } from "../../shared/wire";

const short = (link: string): string => link.replace("http://", "");

export function Entrance({ desk }: { desk: Desk }) {
  const { door } = useView();
  const picked = desk.addresses.find((each) => each.address === desk.picked);
  return (
    <>
      {!door.reachable && <p class="notice plain">{t("door.unreachable")}</p>}
      <dl>
        <dt class="eyebrow">{t("host.door.guests")}</dt>
        <dd>{short(door.join)}</dd>
        <dt class="eyebrow">{t("host.door.tv")}</dt>
        <dd>{short(door.board)}</dd>
      </dl>
      <h3 class="eyebrow">{t("host.door.address")}</h3>
      <div class="buttons">
        <Action command={{ type: "address", address: null }} pressed={!picked}>
          {t("host.door.automatic")}
        </Action>
        {desk.addresses.map(({ address, name, doubtful }) => (
          <Action
            key={address}
            command={{ type: "address", address }}
            pressed={address === picked?.address}
          >
            {[address, name, doubtful && t("host.door.doubtful")].filter(Boolean).join(" · ")}
          </Action>
        ))}
      </div>
      <p class="soft">{t("host.door.address_hint")}</p>
      <ToPhone />
    </>
  );
}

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
