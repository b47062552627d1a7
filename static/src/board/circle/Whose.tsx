import type { Beat } from "../../shared/circle/pacing";
import { authorLine, progressOf, tally } from "../../shared/circle/words";
import { Icon } from "../../shared/controls";
import { Faces } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Boxes, Confetti, useFillingIn } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { type Circle, useNames, useView } from "../../shared/wire";
import { Heading } from "../layout";

// A candidate's voters are named if that takes no more letters than this, and else counted.
const MOST_LETTERS = 16;

interface Props {
  circle: Circle;
  /** Null while the room votes. */
  beat: Beat | null;
  /** The last board that this screen showed with boxes hidden. */
  unsolved: string;
}

/** The phrase fills in, the room votes, the votes land, and the author steps forward. */
export function Whose({ circle, beat, unsolved }: Props) {
  const [view, names] = [useView(), useNames()];
  const named = beat === "author";
  const honoreesVote = circle.candidates.find((each) =>
    circle.votes?.[each]?.includes(circle.honoree ?? ""),
  );
  const asked = circle.asks_the_honoree
    ? t("board.circle.ask_honoree", { name: view.evening?.honoree_name })
    : t("circle.whose");
  const title = named ? authorLine(circle, names) : asked;
  return (
    <div class={`headed circle whose-phrase ${circle.candidates.length ? "" : "no-vote"}`}>
      {named && circle.author && <Confetti />}
      <Heading of={circle} caption={progressOf(circle)} />
      <section class="felt">
        <Boxes boxes={useFillingIn(unsolved, circle.board)} lights />
      </section>
      <Fit most={circle.candidates.length ? 3.4 : 5.5} least={1.2}>
        <div aria-live="polite">
          <h2 class={circle.asks_the_honoree ? "verdict asks sentence" : "verdict"} key={title}>
            {named && <Faces of={[circle.author ?? ""]} mood="happy" />}
            {title}
          </h2>
        </div>
      </Fit>
      <ul class={`candidates ${named ? "named" : ""}`}>
        {circle.candidates.map((player) => (
          <Candidate key={player} circle={circle} player={player} />
        ))}
      </ul>
      {beat !== null && honoreesVote && (
        <p class="honoree-vote">
          <Icon name="heart" />{" "}
          {t("board.circle.honoree_voted", {
            honoree: names([circle.honoree ?? ""]),
            name: names([honoreesVote]),
          })}
        </p>
      )}
      {beat === null && (
        <div class="voters">
          <p>{t("circle.voted", tally(view, circle.done))}</p>
          <Countdown of={circle} counted />
        </div>
      )}
    </div>
  );
}

function Candidate({ circle, player }: { circle: Circle; player: string }) {
  const names = useNames();
  const name = names([player]);
  const voters = circle.votes?.[player] ?? [];
  const said =
    names(voters).length > MOST_LETTERS
      ? t("circle.votes", { count: voters.length })
      : t("board.circle.voters", { name: names(voters), count: voters.length });
  return (
    <li class={player === circle.author ? "author" : ""}>
      <span
        class="share"
        style={{ width: `${(100 * voters.length) / (circle.done.length || 1)}%` }}
      />
      <Faces of={[player]} mood={voters.length ? "surprised" : "calm"} size="1.95rem" gap="0.1em" />
      <Fit most={2.3} least={0.7}>
        <b>{name}</b>
      </Fit>
      {voters.length > 0 && (
        <Fit most={1.3} least={0.5} look="backers">
          <Faces of={voters} />
          {said}
        </Fit>
      )}
    </li>
  );
}
