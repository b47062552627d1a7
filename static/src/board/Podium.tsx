import { Fit } from "../shared/layout/Fit";
import { Confetti } from "../shared/pieces/Confetti";
import { Score } from "../shared/pieces/Score";
import { Logo } from "../shared/pieces/Tile";
import { t } from "../shared/text/catalogue";
import { useLobby } from "../shared/wire/guests";
import { useNames } from "../shared/wire/hooks";

export function Podium() {
  const { standings } = useLobby();
  const names = useNames();
  const places = [...new Set(standings.map((standing) => standing.place))].slice(0, 3);
  return (
    <main class="podium">
      <h1>
        <Logo />
        {t("podium.thanks")}
      </h1>
      <Confetti />
      <ol>
        {places.map((place, step) => {
          const tied = standings.filter((standing) => standing.place === place);
          const name = names(tied.map((standing) => standing.player));
          return (
            <li key={place} class={`step-${step}`}>
              <Fit most={3.4} least={1} content={name} look="middle">
                <b>{name}</b>
              </Fit>
              <p>
                <b>{place}</b>
                <Score standing={tied[0]} />
              </p>
            </li>
          );
        })}
      </ol>
    </main>
  );
}
