import { Fit } from "../shared/layout/Fit";
import { Confetti } from "../shared/pieces/Confetti";
import { Score } from "../shared/pieces/Score";
import { Logo } from "../shared/pieces/Tile";
import { t } from "../shared/text/catalogue";
import { useLobby } from "../shared/wire/guests";
import type { Standing } from "../shared/wire/types";
import { usePagedNames } from "./names";

export function Podium() {
  const { standings } = useLobby();
  const places = [...new Set(standings.map((standing) => standing.place))].slice(0, 3);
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
    </div>
  );
}

function Step({ step, tied }: { step: number; tied: Standing[] }) {
  const name = usePagedNames(
    tied.map((standing) => standing.player),
    110,
  );
  return (
    <li class={`step-${step}`}>
      <Fit most={3.4} least={1} content={name} look="middle">
        <b>{name}</b>
      </Fit>
      <p>
        <b>{tied[0]?.place}</b>
        <Score standing={tied[0]} />
      </p>
    </li>
  );
}
