/** The close of an evening: keeping one's phrases, the vote, and the awards. */

import { useRef } from "preact/hooks";
import { Nominees, Winning } from "../../shared/album/Nominees";
import { isOver, winnersOf } from "../../shared/evening/words";
import { Faces } from "../../shared/faces/Faces";
import { t } from "../../shared/text/catalogue";
import { useNames, useView } from "../../shared/wire/hooks";
import { type Evening, VOTED_AWARDS } from "../../shared/wire/types";
import { Farewell } from "../album/Album";
import { OwnPhrases } from "../album/OwnPhrases";
import { Cheers } from "../sheet/Cheers";
import { Patience, Title } from "../sheet/screen";
import "./awards.css";

export function Keeping() {
  return (
    <div class="stack">
      <Title>{t("evening.keeping")}</Title>
      <p class="soft">{t("evening.keeping.why")}</p>
      <OwnPhrases />
    </div>
  );
}

/** One question at a time. */
export function Ballot({ evening }: { evening: Evening }) {
  const { me } = useView();
  const award = VOTED_AWARDS.find((each) => !me.ballot[each]);
  const choices = evening.nominees.filter((each) => each.author !== me.id);
  const asked = useRef(new Set<string>()).current;
  for (const each of VOTED_AWARDS) if (me.ballot[each]) asked.add(each);
  if (!award || choices.length === 0) {
    return (
      <div class="stack">
        <Title>{t("evening.act.awards")}</Title>
        <Patience>{t("phone.evening.voted")}</Patience>
      </div>
    );
  }
  return (
    <div class="stack" key={award}>
      <Title>{t(`phone.evening.ask.${award}`)}</Title>
      {asked.has(award) && <p class="notice plain">{t("phone.evening.vote_again")}</p>}
      <Nominees of={choices} pick={(told) => ({ type: "award_vote", award, told })} />
    </div>
  );
}

/** While the TV gives them out one by one, a phone has them folded away, so as to spoil none. */
export function Awards({ evening }: { evening: Evening }) {
  const names = useNames();
  const over = isOver(evening);
  return (
    <>
      <div class="stack">
        <Title key={over}>{t(over ? "podium.thanks" : "evening.act.awards")}</Title>
        {over && <Farewell />}
        <details class="awards" open={over} hidden={evening.awards.length === 0}>
          <summary>{t("phone.evening.see_awards")}</summary>
          {evening.awards.map((award) => (
            <p key={award.award}>
              <span class="eyebrow">{t(`evening.award.${award.award}`)}</span>
              <b>
                <Faces of={award.players} mood="happy" />
                {winnersOf(award, names).join(", ")}
              </b>
              <Winning of={award} />
            </p>
          ))}
        </details>
      </div>
      <div class="dock">
        <Cheers />
      </div>
    </>
  );
}
