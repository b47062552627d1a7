import { Qr } from "../../shared/controls";
import { moodOf, Score } from "../../shared/faces";
import { Lesson } from "../../shared/help/Lesson";
import { LogoHeading } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Guest, headcount, useGuests, useView } from "../../shared/wire";
import { Crowd, type Member, usePagesOfText } from "../layout";
import { Entrance } from "./Entrance";
import { Trouble, useNobodyArrives } from "./Trouble";
import "./lobby.css";

export function Lobby() {
  const { party, door, lobby } = useView();
  const { players } = party;
  const trouble =
    (useNobodyArrives() || (!door.reachable && players.length === 0)) && !party.locked;
  const underWay = lobby?.all_have_played;
  const tooFew = party.locked ? "board.locked" : "board.need_two";
  const prompt = players.length < 2 ? tooFew : "board.tap_play";
  const expecting = party.rehearsal ? "board.rehearsal.join" : "board.planned";
  return (
    <main class={`lobby ${underWay ? "under-way" : ""}`}>
      <Entrance />
      <div class="greeting">
        <LogoHeading />
        {!trouble && !underWay && !party.planned && <Lesson />}
        {trouble ? <Trouble /> : <Guests />}
        <div class="asides">
          {door.wifi && (
            <div class="wifi">
              <Qr rows={door.wifi.qr} label={t("door.wifi", { name: door.wifi.name })} />
              <p>{t("door.wifi", { name: door.wifi.name })}</p>
            </div>
          )}
          <p class="prompt">{t(party.planned && !party.locked ? expecting : prompt)}</p>
        </div>
      </div>
    </main>
  );
}

// About as many letters of names, counting the gaps, as stay legible from a sofa.
const LETTERS_A_PAGE = 260;
// A face and a score are each about as wide as this many letters.
const [FACE, SCORE] = [7, 6];

/** The lobby's list of guests, with their scores and whether they are ready. */
function Guests() {
  const view = useView();
  const players = useGuests();
  const room = view.door.wifi ? LETTERS_A_PAGE / 2 : LETTERS_A_PAGE;
  const textOf = (guest: Guest): string =>
    guest.name.padEnd(FACE) + " ".repeat(guest.standing ? SCORE : 0);
  const { shown, label } = usePagesOfText(players, textOf, room);
  return (
    <>
      <h2 class="eyebrow">
        {t("board.here", { count: headcount(view) })} {label}
      </h2>
      <Crowd members={shown.map(asMember)} most={2.4} />
    </>
  );
}

function asMember(guest: Guest): Member {
  const { ready, gone, standing } = guest;
  const after = (
    <>
      <Score standing={standing} />
      {ready && <span class="unseen">{t("status.ready")}</span>}
    </>
  );
  return { ...guest, mood: moodOf(guest), look: ready ? "ready" : gone ? "gone" : "", after };
}
