import { progressOf, tally } from "../../shared/circle/words";
import { Action, Problem } from "../../shared/controls";
import { Who } from "../../shared/faces";
import { StoryPhoto } from "../../shared/media/Photo";
import { Boxes } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { useSender, useView } from "../../shared/wire";
import { Title } from "../sheet";
import type { AtCircle } from "./props";

export function Voting(props: AtCircle) {
  const { circle } = props;
  return (
    <div class="stack circle-play">
      <p class="eyebrow">{progressOf(circle)}</p>
      <Title>{t("circle.whose")}</Title>
      <Boxes boxes={circle.board ?? ""} share={0.15} />
      <Countdown of={circle} counted />
      <Ballot {...props} />
      <StoryPhoto path={circle.photo} />
    </div>
  );
}

export function Ballot({ circle, own }: AtCircle) {
  const [view, sender] = [useView(), useSender()];
  const { id, number } = circle;
  return (
    <>
      <div class="ballot">
        {circle.candidates
          .filter((player) => player !== view.me.id)
          .map((player) => (
            <Action
              key={player}
              command={{ type: "circle_vote", circle: id, number, player }}
              pressed={own.vote === player}
              sender={sender}
            >
              <Who id={player} />
            </Action>
          ))}
      </div>
      <Problem refusal={sender.refusal} />
      <p class="soft" role="status">
        {own.vote ? t("circle.voted", tally(view, circle.done)) : t("phone.circle.vote_hint")}
      </p>
    </>
  );
}
