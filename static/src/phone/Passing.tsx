/** For a device that several people share. */

import { useLayoutEffect } from "preact/hooks";
import { Button } from "../shared/controls/Button";
import { Faces } from "../shared/faces/Faces";
import { Drawn } from "../shared/pieces/Drawn";
import { t } from "../shared/text/catalogue";
import { commentary } from "../shared/text/spoken";
import type { Connection } from "../shared/wire/connection";
import { useNames, useView } from "../shared/wire/hooks";
import type { View } from "../shared/wire/types";
import { type Device, selfIn } from "./device";
import { Title } from "./screen";

export const nameOn = (seat: Connection): string => selfIn(seat.view as View)?.name ?? "";

/** Hides every sheet while the device changes hands. It shows only what both sides know. */
export function Cover({ device, seat }: { device: Device; seat: Connection }) {
  const names = useNames();
  const { duel } = useView();
  const name = nameOn(seat);
  useLayoutEffect(() => device.changeHands(), [device]);
  return (
    <div class={`welcome stack cover side-${seat.view?.me.side ?? 0}`}>
      {duel?.phase === "playing" && (
        <>
          <p>{duel.last && <Drawn key={duel.step} move={duel.last} />}</p>
          <p class="large">{commentary(duel, names)}</p>
        </>
      )}
      <Faces of={[seat.view?.me.id ?? ""]} mood="happy" />
      <Title>{t("phone.pass.title", { name })}</Title>
      <Button
        class="button primary"
        data-take
        meaning={seat.token}
        onClick={() => device.take(seat)}
      >
        {t("phone.pass.take", { name })}
      </Button>
      {seat !== device.inHand && (
        <Button class="button quiet" onClick={() => device.holdOn()}>
          {t("phone.pass.not_yet", { name: nameOn(device.inHand) })}
        </Button>
      )}
    </div>
  );
}

/** Whose sheet this is, and whether the party is waiting for another on this device. */
export function Calling({ device }: { device: Device }) {
  const { called } = device;
  if (device.others.length === 0) return null;
  return (
    <div class="calling">
      <p class="eyebrow">{t("phone.pass.sheet_of", { name: nameOn(device.inHand) })}</p>
      {called && (
        <Button class="button" data-pass onClick={() => device.passTo(called)}>
          {t("phone.pass.to", { name: nameOn(called) })}
        </Button>
      )}
    </div>
  );
}

export function AddSeat({ device, look = "" }: { device: Device; look?: string }) {
  if (!device.hasRoom) return null;
  return (
    <Button class={`button ${look}`} data-opens="join" onClick={() => device.add()}>
      {t("phone.pass.add")}
    </Button>
  );
}
