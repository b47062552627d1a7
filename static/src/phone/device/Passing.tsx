/** The covers and buttons with which several people pass one device between them. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../shared/controls";
import { commentary } from "../../shared/duel/words";
import { Faces } from "../../shared/faces";
import { Drawn } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Connection, selfIn, useNames, useView, type View } from "../../shared/wire";
import { Title } from "../sheet";
import type { Device } from "./device";
import "./cover.css";

export const nameOn = (seat: Connection): string => selfIn(seat.view as View)?.name ?? "";

/** Draws its children unless a cover is up. Every screen with a secret goes inside it. */
export function Private({ device, children }: { device: Device; children: ComponentChildren }) {
  const seat = device.covered;
  return seat ? <Cover device={device} seat={seat} /> : children;
}

/** Hides every sheet while the device changes hands. It shows only what both sides know. */
function Cover({ device, seat }: { device: Device; seat: Connection }) {
  const names = useNames();
  const { duel } = useView();
  const name = nameOn(seat);
  useLayoutEffect(() => device.forgetHolder(), [device]);
  const anyone = device.listsOwnPhrases && seat === device.inHand && device.others.length > 0;
  // The order does not depend on who is in hand, so that no button changes places.
  const idOn = (each: Connection): string => each.view?.me.id ?? "";
  const seats = anyone ? device.joined.sort((a, b) => idOn(a).localeCompare(idOn(b))) : [seat];
  return (
    <div class={`welcome stack cover side-${seat.view?.me.side ?? 0}`}>
      {duel?.phase === "playing" && (
        <>
          <p>{duel.last && <Drawn key={duel.step} move={duel.last} />}</p>
          <p class="large">{commentary(duel, names)}</p>
        </>
      )}
      {device.leaver && <p class="notice plain">{t("phone.pass.left", { name: device.leaver })}</p>}
      <Faces of={seats.map(idOn)} mood="happy" most={4} size="4rem" />
      <Title>{anyone ? t("phone.pass.whose") : t("phone.pass.title", { name })}</Title>
      {seats.map((each) => (
        <Button key={each.token} look="primary" data-take onClick={() => device.take(each)}>
          {t("phone.pass.take", { name: nameOn(each) })}
        </Button>
      ))}
      {seat !== device.inHand && (
        <Button look="quiet" onClick={() => device.declinePass()}>
          {t("phone.pass.not_yet", { name: nameOn(device.inHand) })}
        </Button>
      )}
    </div>
  );
}

/** Whose sheet this is, and whether the party is waiting for another on this device. */
export function PassButtons({ device }: { device: Device }) {
  const { called, others, listsOwnPhrases } = device;
  if (others.length === 0 || device.isWatchedTogether) return null;
  return (
    <div class="row wraps calling">
      <p class="eyebrow">{t("phone.pass.sheet_of", { name: nameOn(device.inHand) })}</p>
      {(listsOwnPhrases ? others : called ? [called] : []).map((seat) => (
        <Button key={seat.token} data-pass onClick={() => device.passTo(seat)}>
          {t("phone.pass.to", { name: nameOn(seat) })}
        </Button>
      ))}
    </div>
  );
}

export function AddSeat({ device, look = "" }: { device: Device; look?: string }) {
  if (!device.hasRoom) return null;
  return (
    <Button look={look} data-opens="join" onClick={() => device.addSeat()}>
      {t("phone.pass.add")}
    </Button>
  );
}
