import { Action } from "../shared/Action";
import { useCan, useView } from "../shared/link";
import { useLobby } from "../shared/room";
import { t } from "../shared/text";
import { Audience } from "./Audience";
import { OwnPhrase } from "./OwnPhrase";
import { type InDuel, Patience, Title } from "./screen";

export function Waiting({ duel }: InDuel) {
  const { stage } = useView();
  const ahead = useLobby().queue.findIndex((each) => each.id === duel.id);
  const mayBegin = useCan()("begin");
  return (
    <>
      <div class="stack">
        <Title>{t(mayBegin ? "phone.queue.free" : "phone.queue.title")}</Title>
        {(stage?.phase === "playing" || stage?.phase === "story") && (
          <Audience key={stage.id} duel={stage} />
        )}
        <OwnPhrase />
      </div>
      <div class="dock">
        <Action command={{ type: "begin", duel: duel.id }} look="primary">
          {t("phone.queue.begin")}
        </Action>
        {!mayBegin && (
          <Patience>
            {ahead > 0 ? t("phone.queue.ahead", { count: ahead }) : t("phone.queue.next")}
          </Patience>
        )}
      </div>
    </>
  );
}
