import { Action } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { useCan, useLobby, useView } from "../../shared/wire";
import { WhileWaiting } from "../album/StoryForm";
import { Title, WaitingFor } from "../sheet";
import { Audience, isOnShow } from "./Audience";
import { OwnPhrase } from "./play/OwnPhrase";
import type { InDuel } from "./props";

export function Waiting({ duel }: InDuel) {
  const { stage } = useView();
  const ahead = useLobby().queue.findIndex((each) => each.id === duel.id);
  const mayBegin = useCan()("begin");
  return (
    <>
      <div class="stack">
        <Title>{t(mayBegin ? "phone.queue.free" : "phone.queue.title")}</Title>
        {stage && isOnShow(stage) && <Audience key={stage.id} duel={stage} />}
        <OwnPhrase />
        <WhileWaiting />
      </div>
      <div class="dock">
        <Action command={{ type: "begin", duel: duel.id }} look="primary">
          {t("phone.queue.begin")}
        </Action>
        {!mayBegin && (
          <WaitingFor>
            {ahead > 0 ? t("phone.queue.ahead", { count: ahead }) : t("phone.queue.next")}
          </WaitingFor>
        )}
      </div>
    </>
  );
}
