import { useEffect } from "preact/hooks";
import { Action } from "../../../shared/controls";
import { t } from "../../../shared/text/catalogue";
import { other, useCan, useNames, useView } from "../../../shared/wire";
import { KeepThisOne } from "../../album/Keep";
import type { Device } from "../../device/device";
import { Applause, Pass, useDockFocus } from "../../sheet";
import { usePhraseDraft } from "../../writing/Compose";
import type { InDuel } from "../props";
import { Sharing } from "../Sharing";
import { Outcome } from "./Outcome";

export function Story({ duel, side, device }: InDuel & { device: Device }) {
  // A phrase of this side has been played, so what a teammate had begun to type is spent.
  useEffect(usePhraseDraft("duel").forget, []);
  const [names, { evening }] = [useNames(), useView()];
  const [mine, theirs] = [duel.sides[side], duel.sides[other(side)]];
  const told = duel.teller === null;
  const rival = names(theirs);
  const rivalStays = theirs.players.some((player) => !duel.finished.includes(player));
  const mayAsk = useCan()("rematch");
  const finishing = told ? "phone.story.finish" : "phone.story.leave";
  const endings = (
    <div class="buttons moves">
      <Action command={{ type: "finish", duel: duel.id }} look={told ? "primary" : "quiet"}>
        {t(evening?.is_for_two ? "phone.story.end_evening" : finishing)}
      </Action>
      <Action
        command={{ type: "rematch", duel: duel.id }}
        look={told || mine.rematch ? "" : "quiet"}
        pressed={mine.rematch}
      >
        {t("phone.rematch")}
      </Action>
    </div>
  );
  const rematch = mine.rematch ? "phone.rematch.waiting" : theirs.rematch && "phone.rematch.asked";
  const onTheStage = !useCan()("share") && !evening;
  const rivalLeft = onTheStage ? "phone.story.rival_left.stage" : "phone.story.rival_left";
  const ofTheRival = rivalStays ? mayAsk && rematch : rivalLeft;
  const news = evening?.room_is_waiting ? "phone.evening.room_waits" : ofTheRival;
  return (
    <>
      <Outcome
        duel={duel}
        side={side}
        under={(each) => each === side && <KeepThisOne device={device} afterwards={told} />}
        news={news ? t(news, { name: rival }) : undefined}
      >
        {!told && endings}
        <Sharing duel={duel} side={side} />
      </Outcome>
      <div class="dock with-applause" ref={useDockFocus()}>
        {told ? endings : <Telling duel={duel} side={side} />}
        <Applause invited={duel.teller === other(side)} />
      </div>
    </>
  );
}

function Telling({ duel, side }: InDuel) {
  const next = { type: "next_story", duel: duel.id, teller: duel.teller ?? 0 } as const;
  const telling = duel.teller === side;
  return (
    <div class="buttons moves">
      <Action command={next} look={telling ? "primary" : "quiet"}>
        {t(telling ? "phone.story.told" : "phone.story.next")}
      </Action>
      {telling && <Pass command={next} />}
    </div>
  );
}
