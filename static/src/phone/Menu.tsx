import { useState } from "preact/hooks";
import { Button, Confirm, Dialog, IconButton } from "../shared/controls";
import { t } from "../shared/text/catalogue";
import { useView, withHostKey } from "../shared/wire";
import { StillKept } from "./album/OwnPhrases";
import type { Device } from "./device/device";
import { AddSeat, nameOn } from "./device/Passing";
import { Friend } from "./door/Friend";
import { Leave } from "./duel/DuelNotices";

export function Menu({ device, hosting }: { device: Device; hosting: boolean }) {
  const { me } = useView();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const closeAnd = (act: () => void) => (): void => {
    close();
    act();
  };
  const openAlbum = closeAnd(() => device.showAlbum(true));
  return (
    <>
      <IconButton icon="menu" label={t("phone.menu")} data-menu onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("phone.menu")} close={close}>
          {device.others.map((seat) => (
            <Button key={seat.token} onClick={closeAnd(() => device.passTo(seat))}>
              {t("phone.pass.to", { name: nameOn(seat) })}
            </Button>
          ))}
          {me.id && (
            <>
              <Button icon="heart" data-opens="keep" onClick={openAlbum}>
                {t("phone.album.open")}
              </Button>
              <Button data-opens="consent" onClick={openAlbum}>
                {t("phone.consent.change")}
              </Button>
            </>
          )}
          <Friend />
          {me.id && <AddSeat device={device} />}
          {hosting && (
            <a class="button" href={withHostKey("/host")} data-desk>
              {t("desk")}
            </a>
          )}
          {!device.covered && (
            <>
              {device.others.length > 0 && (
                <h3 class="eyebrow">{t("phone.pass.sheet_of", { name: nameOn(device.inHand) })}</h3>
              )}
              <Leave done={close} />
              <Confirm command={{ type: "quit" }} text="phone.quit" done={close}>
                <StillKept />
              </Confirm>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
