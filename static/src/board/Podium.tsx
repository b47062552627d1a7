import { Icon } from "../shared/controls/Icon";
import { Faces } from "../shared/faces/Faces";
import { Fit } from "../shared/layout/Fit";
import { Confetti } from "../shared/pieces/Confetti";
import { Logo } from "../shared/pieces/Logo";
import { Score } from "../shared/pieces/Score";
import { Tile } from "../shared/pieces/Tile";
import { t } from "../shared/text/catalogue";
import { useGuests, useLobby } from "../shared/wire/guests";
import type { Standing } from "../shared/wire/types";
import { Crowd, roomFor } from "./Crowd";
import { usePagedNames } from "./names";
import { usePagesOfText } from "./paging";

const STEPS = 3;
/** The rows of tiles under each step. */
const COURSES = [["SAL", "OMÉ"], ["OLÉ"]];

/** The winners on stacks of tiles, and everyone else cheering in front of them. */
export function Podium() {
  const { standings } = useLobby();
  const places = [...new Set(standings.map((standing) => standing.place))].slice(0, STEPS);
  const others = useGuests().filter((each) => !places.includes(each.standing?.place ?? 0));
  const { shown } = usePagesOfText(others, roomFor, 140);
  return (
    <div class="podium">
      <h1>
        <Logo />
        {t("podium.thanks")}
      </h1>
      <Confetti />
      <ol>
        {places.map((place, step) => (
          <Step key={place} step={step} tied={standings.filter((each) => each.place === place)} />
        ))}
      </ol>
      <Crowd members={shown.map((each) => ({ ...each, mood: "happy" }))} most={1.3} />
    </div>
  );
}

function Step({ step, tied }: { step: number; tied: Standing[] }) {
  const players = tied.map((standing) => standing.player);
  const name = usePagedNames(players, 110);
  return (
    <li class={`step-${step}`}>
      {step === 0 && <Icon name="crown" />}
      <Faces of={players} mood="happy" />
      <Fit most={2.8} least={0.7} content={name} look="middle">
        <b>{name}</b>
      </Fit>
      <p class="medal">
        <b>{tied[0]?.place}</b>
        <Score standing={tied[0]} />
      </p>
      {COURSES[step]?.map((letters) => (
        <p key={letters} class="course">
          {Array.from(letters, (letter) => (
            <Tile key={letter} face={letter} />
          ))}
        </p>
      ))}
    </li>
  );
}
