import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { Leaders } from "../../shared/evening/Leaders";
import {
  aboutTheAct,
  currentActName,
  kindOf,
  leadersOf,
  taughtBy,
} from "../../shared/evening/words";
import { Example } from "../../shared/help/Example";
import { t } from "../../shared/text/catalogue";
import { type Evening, useCan, useView } from "../../shared/wire";
import { Unanswered } from "../album/Consent";
import { LatestPhrase } from "../album/OwnPhrases";
import { WhileWaiting } from "../album/StoryForm";
import { Audience, isOnShow } from "../duel/Audience";
import { Title, WaitingFor } from "../sheet";
import { Compose } from "../writing/Compose";
import "./evening.css";

/** An evening, for a guest to whom no activity gives anything to do just now. */
export function Between({ evening }: { evening: Evening }) {
  const { me, duel } = useView();
  const [changing, setChanging] = useState(false);
  const { ahead } = me;
  const mayWrite = useCan()("write_ahead");
  const card = evening.step === "card";
  const taught = card && taughtBy(evening);
  const watching = duel !== null && isOnShow(duel);
  const isIdle = !card && !watching;
  if (mayWrite && (changing || (ahead === null && isIdle))) {
    return (
      <>
        <p class="team">{t("phone.evening.write_ahead")}</p>
        <Compose
          command={{ type: "write_ahead" }}
          // The circle takes this draft over, if it is not sealed by then.
          of={{ theme: evening.circle_theme }}
          start={ahead ?? me.typed ?? ""}
          hint={t("phone.circle.write_hint")}
          sealed={() => setChanging(false)}
        />
      </>
    );
  }
  const leaders = leadersOf(evening);
  return (
    <>
      <div class="stack">
        <Title key={card}>
          {card || duel ? currentActName(evening) : t("phone.evening.meanwhile")}
        </Title>
        {card && <p class="large-print">{aboutTheAct(evening)}</p>}
        {card && <Unanswered />}
        {taught && <Example of={taught} />}
        {kindOf(evening) === "stage" && !card && me.side === null && (
          <p class="notice plain">
            {t(evening.is_for_two ? "phone.evening.just_two" : "phone.evening.last_duel")}
          </p>
        )}
        {!card && watching && <Audience key={duel.id} duel={duel} />}
        {isIdle && ahead !== null && <WhileWaiting />}
        {isIdle && <LatestPhrase />}
        {leaders.length > 0 && <h2 class="eyebrow">{t("standings")}</h2>}
        <Leaders scores={leaders} inWins={evening.is_for_two} />
      </div>
      <div class="dock">
        {isIdle && !evening.is_for_two && <WaitingFor>{t("phone.evening.waiting")}</WaitingFor>}
        {mayWrite && !card && (
          <Button data-opens="write_ahead" onClick={() => setChanging(true)} icon="pencil">
            {t(ahead === null ? "phone.evening.write" : "phone.evening.change")}
          </Button>
        )}
      </div>
    </>
  );
}
