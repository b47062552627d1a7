import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Action, Button } from "../../shared/controls";
import { moodOf, Portrait, Score } from "../../shared/faces";
import { Lesson } from "../../shared/help/Lesson";
import { t } from "../../shared/text/catalogue";
import type { Guest } from "../../shared/wire";
import { guestsIn, LEVELS, selfIn, useCan, useGuests, useNames, useView } from "../../shared/wire";
import { Unanswered } from "../album/Consent";
import { LatestPhrase } from "../album/OwnPhrases";
import type { Device } from "../device/device";
import { AddSeat } from "../device/Passing";
import { Friend } from "../door/Friend";
import { isOnShow } from "../duel/Audience";
import { Title, WaitingFor } from "../sheet";
import { OwnFace } from "./FacePicker";
import "./lobby.css";

/** A guest's screen between duels. Its children show the duel that is on the TV, if any. */
export function Lobby({ device, children }: { device: Device; children: ComponentChildren }) {
  const view = useView();
  const { me, party, duel } = view;
  const self = selfIn(view) as Guest;
  const following = duel !== null && isOnShow(duel);
  const [unfolded, setUnfolded] = useState(false);
  const isEngaged = self.ready || self.invites || guestsIn(view).some((g) => g.invites === self.id);
  const isFolded = party.planned && !unfolded && !isEngaged;
  return (
    <>
      <div class="stack">
        <div class="row">
          <OwnFace look="large-face" />
          <div>
            <Title>{t("phone.lobby.hello", { name: self.name })}</Title>
            <p class="soft">{t("phone.face.hint")}</p>
          </div>
        </div>
        <Unanswered />
        {party.planned && (
          <p class="card large" role="status" data-expected>
            {t("phone.lobby.you_are_in")}
          </p>
        )}
        {following ? children : !me.has_played && !isFolded && <Lesson />}
        {!isFolded && (
          <>
            {party.players.length === 1 && <Challenge />}
            <h2 class="eyebrow">{t("phone.lobby.here")}</h2>
            <People self={self} />
            {party.players.length === 1 && <p>{t("phone.lobby.alone")}</p>}
            {party.players.length > 1 && <Challenge />}
          </>
        )}
        {me.has_played && !following && <LatestPhrase />}
        <Friend look={party.players.length === 1 ? "" : "quiet"} />
        <AddSeat device={device} look={party.players.length === 1 ? "" : "quiet"} />
      </div>
      <div class="dock">
        {isFolded ? (
          <Button look="quiet" data-opens="ready" onClick={() => setUnfolded(true)}>
            {t("phone.lobby.meanwhile")}
          </Button>
        ) : (
          <Pairing self={self} />
        )}
      </div>
    </>
  );
}

/** Everyone, in the order of the standings, with an invitation for each who is free. */
function People({ self }: { self: Guest }) {
  const guests = useGuests();
  const place = (guest: Guest): number => guest.standing?.place ?? guests.length + 1;
  const shown = guests.filter((guest) => guest.id !== self.id || guest.standing);
  return (
    <ul class="people">
      {shown
        .sort((first, second) => place(first) - place(second))
        .map((player) => (
          <li key={player.id}>
            <Portrait face={player.face} mood={moodOf(player)} />
            <p>
              <bdi>{player.name}</bdi> <Score standing={player.standing} />{" "}
              {player.ready && player.id !== self.id && <small>{t("status.ready")}</small>}
            </p>
            {player.gone || player.busy ? (
              <small>{t(player.gone ? "status.gone" : "status.busy")}</small>
            ) : (
              player.id !== self.id && (
                <Action
                  command={{ type: "invite", player: player.id }}
                  label={t("phone.invite.whom", { name: player.name })}
                  look="quiet"
                >
                  {t("phone.invite")}
                </Action>
              )
            )}
          </li>
        ))}
    </ul>
  );
}

/** An invitation to answer, one to withdraw, or the way to play with anyone. */
function Pairing({ self }: { self: Guest }) {
  const names = useNames();
  const inviter = useGuests().find((player) => player.invites === self.id);
  if (inviter) {
    return (
      <>
        <WaitingFor>
          <Portrait face={inviter.face} mood="happy" />{" "}
          {t("phone.invite.from", { name: inviter.name })}
        </WaitingFor>
        <div class="buttons moves">
          <Action command={{ type: "invite", player: inviter.id }} look="primary">
            {t("phone.invite.accept")}
          </Action>
          <Action command={{ type: "decline", player: inviter.id }}>
            {t("phone.invite.decline")}
          </Action>
        </div>
      </>
    );
  }
  if (self.invites) {
    return (
      <>
        <WaitingFor>{t("phone.theme.waiting", { name: names([self.invites]) })}</WaitingFor>
        <Action command={{ type: "invite", player: null }} look="quiet">
          {t("never_mind")}
        </Action>
      </>
    );
  }
  return (
    <>
      {self.ready && <WaitingFor>{t("phone.lobby.looking")}</WaitingFor>}
      <Action
        command={{ type: "ready", ready: !self.ready }}
        look={self.ready ? "quiet" : "primary"}
      >
        {t(self.ready ? "phone.lobby.not_yet" : "phone.lobby.play")}
      </Action>
    </>
  );
}

/** One tap from the lobby to a duel with the computer. */
function Challenge() {
  if (!useCan()("challenge")) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow">{t("machine.against")}</h2>
      <div class="buttons">
        {LEVELS.map((level) => (
          <Action key={level} command={{ type: "challenge", level }}>
            {t(`machine.${level}`)}
          </Action>
        ))}
      </div>
    </section>
  );
}
