import type { ComponentChildren } from "preact";
import { Action } from "../../../shared/controls";
import { Oracles, Tale, useOracles } from "../../../shared/duel/asides";
import { concession, question, storiesOf } from "../../../shared/duel/words";
import { Faces, moodIn } from "../../../shared/faces";
import { StoryPhoto } from "../../../shared/media/Photo";
import { t } from "../../../shared/text/catalogue";
import { type Duel, idsOf, other, type SideIndex, useNames, useView } from "../../../shared/wire";
import "../../sheet/told.css";

interface Props {
  duel: Duel;
  /** The viewer's side. The audience has none. */
  side?: SideIndex | "both";
  /** What stands under each side's phrase. */
  under?: (side: SideIndex) => ComponentChildren;
}

/** Both phrases as they were typed, the teller's first. */
export function Told({ duel, side, under }: Props) {
  const names = useNames();
  const { teller } = duel;
  const own = useView().evening?.room_is_waiting ? "phone.story.yours.now" : "phone.story.yours";
  const turn = teller === side ? own : "story.turn";
  return (
    <>
      <h2 class="telling" aria-live="polite">
        {teller === null ? t("story.told") : t(turn, { name: names(duel.sides[teller]) })}
      </h2>
      {storiesOf(duel).map((each) => (
        <figure class={`card told side-${each} ${each === teller ? "teller" : ""}`} key={each}>
          <figcaption class="eyebrow">
            <Faces of={idsOf(duel.sides[each])} mood={moodIn(duel, each)} most={2} size="1.5em" />
            {t("phrase_of", { name: names(duel.sides[each]) })}
          </figcaption>
          <blockquote dir="auto">{duel.sides[each].typed}</blockquote>
          {side !== undefined && <StoryPhoto path={duel.sides[each].photo} />}
          {teller !== other(each) && <Tale side={duel.sides[each]} />}
          {each === teller && duel.sides[each].tale.length === 0 && (
            <div class="asking">
              <p aria-live="polite">{question(duel)}</p>
              {side !== undefined && (
                <Action command={{ type: "next_question", duel: duel.id, asked: duel.asked }}>
                  {t("phone.story.another")}
                </Action>
              )}
            </div>
          )}
          {under?.(each)}
        </figure>
      ))}
      <Oracles oracles={useOracles(duel)} />
    </>
  );
}

export function Concession({ duel }: { duel: Duel }) {
  const how = concession(duel, useNames());
  return how ? <p class="soft">{how}</p> : null;
}
