/** Above a duel: who plays, the computer's remarks, and a way out if the rivals have gone. */

import { Action, Confirm } from "../../shared/controls";
import { Faces, moodIn } from "../../shared/faces";
import { baseOf, language, t } from "../../shared/text/catalogue";
import { other, useCan, useNames, useView } from "../../shared/wire";
import type { InDuel } from "./props";
import "./duel.css";

export function DuelNotices({ duel, side }: InDuel) {
  const { me, party, evening } = useView();
  const atATable = useCan()("share");
  const names = useNames();
  const mates = duel.sides[side].players.filter((player) => player !== me.id);
  const rivals = duel.sides[other(side)];
  const computer = party.players.find((each) => each.id === rivals.players[0])?.computer;
  // The computer's language is shown during the writing, and later only if it is not the page's.
  const playsIn = (duel.phase === "writing" || computer !== baseOf(language())) && computer;
  return (
    <div aria-live="polite">
      {me.rivals_gone && duel.phase !== "story" && (
        <div class="notice">
          <p>{t("phone.gone", { name: names(rivals) })}</p>
          <Leave look="" />
        </div>
      )}
      {playsIn && duel.phase !== "story" && (
        <p class="small-print">{t(`machine.plays_in.${playsIn}`)}</p>
      )}
      {duel.remark === "off_theme" && <p class="remark">{t("machine.off_theme")}</p>}
      {duel.remark === "no_phrase" && duel.phase === "theme" && duel.proposer !== side && (
        <div class="remark stack">
          <p>{t("machine.no_phrase")}</p>
          {duel.passed_over && (
            <Action command={{ type: "propose", duel: duel.id, theme: duel.passed_over }} shortcut>
              {t("machine.insist", { theme: duel.passed_over })}
            </Action>
          )}
        </div>
      )}
      {duel.step === null && (
        <p class="row team versus">
          <Faces of={duel.sides[side].players} mood={moodIn(duel, side)} most={2} size="28px" />
          <span>
            {t(evening && atATable ? "phone.versus.find" : "phone.versus", { name: names(rivals) })}
          </span>
          <Faces of={rivals.players} mood={moodIn(duel, other(side))} most={2} size="28px" />
        </p>
      )}
      {mates.length > 0 && <p class="team">{t("phone.team", { name: names(mates) })}</p>}
    </div>
  );
}

export function Leave({ look, done }: { look?: string; done?: () => void }) {
  const { duel, evening } = useView();
  const onShow = !useCan()("share") && evening && duel?.phase === "playing";
  if (!duel || duel.phase === "story") return null;
  return (
    <Confirm
      command={{ type: "leave", duel: duel.id }}
      text="phone.leave"
      warning={`phone.leave.${onShow ? "forfeit" : evening?.is_for_two ? "evening" : "warning"}`}
      look={look}
      done={done}
    />
  );
}
