import { useRef } from "preact/hooks";
import { Winning } from "../../shared/album/Winning";
import { Action, Problem } from "../../shared/controls";
import { isOver, winnersOf } from "../../shared/evening/words";
import { Faces, Portrait } from "../../shared/faces";
import { t } from "../../shared/text/catalogue";
import type { Evening, View } from "../../shared/wire";
import { useNames, useSender, useView, VOTED_AWARDS } from "../../shared/wire";
import { Farewell } from "../album/Album";
import { Cheers, Title, WaitingFor } from "../sheet";
import "./awards.css";

export const awards = ({ evening }: View) => {
  if (evening === null) return null;
  if (evening.step === "voting") return <Ballot evening={evening} />;
  return evening.step === "results" || isOver(evening) ? <Awards evening={evening} /> : null;
};

/** Asks for a vote on the first award that this guest has not voted on. */
function Ballot({ evening }: { evening: Evening }) {
  const [{ me }, sender] = [useView(), useSender()];
  const award = VOTED_AWARDS.find((each) => !me.ballot[each]);
  const choices = evening.nominees.filter((each) => each.author !== me.id);
  // An award that is asked about a second time has lost the phrase that was voted for.
  const votedOn = useRef(new Set<string>()).current;
  for (const each of VOTED_AWARDS) if (me.ballot[each]) votedOn.add(each);
  if (!award || choices.length === 0) {
    return (
      <div class="stack">
        <Title>{t("evening.act.awards")}</Title>
        <WaitingFor>{t("phone.evening.voted")}</WaitingFor>
      </div>
    );
  }
  return (
    <div class="stack" key={award}>
      <Title>{t(`phone.evening.ask.${award}`)}</Title>
      {votedOn.has(award) && <p class="notice plain">{t("phone.evening.vote_again")}</p>}
      <Problem refusal={sender.refusal} />
      {choices.map(({ id, name, face, text }) => (
        <Action
          key={id}
          command={{ type: "award_vote", award, told: id }}
          look="idea nominee"
          sender={sender}
        >
          <b dir="auto">{text}</b>{" "}
          <span class="soft">
            <Portrait face={face} /> <bdi>{name}</bdi>
          </span>
        </Action>
      ))}
    </div>
  );
}

/** The list of awards. It stays folded while the TV is giving them out, so that it spoils none. */
function Awards({ evening }: { evening: Evening }) {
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
