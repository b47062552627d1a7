import { Icon } from "../../shared/controls";
import { Oracles, Tale, useOracles } from "../../shared/duel/asides";
import { concession, question, storiesOf, verdict } from "../../shared/duel/words";
import { moodIn } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { t } from "../../shared/text/catalogue";
import { type Duel, idsOf, type SideIndex, useNames } from "../../shared/wire";
import { Heading, StoryCard, usePagesOfText } from "../layout";
import "./duel.css";

/** A duel's result and both of its phrases, with the teller's shown large. */
export function Stories({ duel }: { duel: Duel }) {
  const names = useNames();
  const [result, how] = [verdict(duel, names), concession(duel, names)];
  const oracles = usePagesOfText(useOracles(duel), String, 110).shown;
  return (
    <div class={`headed stories ${duel.teller === null ? "told" : ""}`}>
      <Heading of={duel} />
      <Fit most={2.2} least={0.8} look="result">
        <h2 class="verdict">
          <Icon name="crown" /> {result}
        </h2>
        {how && <p class="how">{how}</p>}
        <Oracles oracles={oracles} />
      </Fit>
      {storiesOf(duel).map((side) => (
        <Story key={`${side} ${duel.teller}`} duel={duel} side={side} />
      ))}
    </div>
  );
}

function Story({ duel, side }: { duel: Duel; side: SideIndex }) {
  const own = duel.sides[side];
  const name = useNames()(own);
  const telling = duel.teller === side;
  const asked = question(duel);
  return (
    <StoryCard
      look={`side-${side}`}
      caption={t(telling ? "story.turn" : "phrase_of", { name })}
      players={idsOf(own)}
      mood={moodIn(duel, side)}
      phrase={own.typed}
      photo={duel.teller === null || telling ? own.photo : null}
      size={telling ? "teller" : duel.teller === null ? "equal" : "aside"}
    >
      {telling && (own.tale.length ? <Tale side={own} /> : <p key={asked}>{asked}</p>)}
    </StoryCard>
  );
}
