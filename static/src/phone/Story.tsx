import { Action } from "../shared/controls/Action";
import { Icon } from "../shared/controls/Icon";
import { Problem } from "../shared/controls/Problem";
import { Confetti } from "../shared/pieces/Confetti";
import { t } from "../shared/text/catalogue";
import { verdict } from "../shared/text/spoken";
import { useLink, useNames, useSender } from "../shared/wire/hooks";
import { other } from "../shared/wire/sides";
import { Sharing } from "./Company";
import { type InDuel, ThemeLine, Title, useDockFocus } from "./screen";
import { Told } from "./Told";

export function Story({ duel, side }: InDuel) {
  const names = useNames();
  const [mine, theirs] = [duel.sides[side], duel.sides[other(side)]];
  const told = duel.teller === null;
  const endings = (
    <div class="moves">
      <Action command={{ type: "finish", duel: duel.id }} look={told ? "primary" : "quiet"}>
        {t(told ? "phone.story.finish" : "phone.story.leave")}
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
  return (
    <>
      <div class="stack">
        {duel.winner === side && <Confetti />}
        <Title>{duel.winner === side ? t("phone.story.won") : verdict(duel, names)}</Title>
        <ThemeLine duel={duel} />
        <div aria-live="polite">
          {(mine.rematch || theirs.rematch) && (
            <p class="notice plain">
              {t(mine.rematch ? "phone.rematch.waiting" : "phone.rematch.asked", {
                name: names(theirs.players),
              })}
            </p>
          )}
        </div>
        <Told duel={duel} side={side} />
        {!told && endings}
        <Sharing duel={duel} side={side} />
      </div>
      <div class="dock" ref={useDockFocus()}>
        {told ? endings : <Telling duel={duel} side={side} />}
      </div>
    </>
  );
}

function Telling({ duel, side }: InDuel) {
  const link = useLink();
  const sender = useSender();
  const next = { type: "next_story", duel: duel.id, teller: duel.teller ?? 0 } as const;
  const telling = duel.teller === side;
  return (
    <>
      <Problem refusal={sender.refusal} />
      <div class="moves">
        {telling ? (
          <Action command={next} look="primary" sender={sender}>
            {t("phone.story.told")}
          </Action>
        ) : (
          <button
            type="button"
            class="button primary"
            data-signal="applause"
            onClick={() => link.ask("signal", { kind: "applause" })}
          >
            <Icon name="applause" />
            {t("phone.react.applause")}
          </button>
        )}
        <Action command={next} sender={sender}>
          {t(telling ? "phone.story.pass" : "phone.story.next")}
        </Action>
      </div>
    </>
  );
}
