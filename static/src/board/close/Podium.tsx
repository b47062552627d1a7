import { Icon } from "../../shared/controls";
import { Faces, Score } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Confetti, Logo, Tile } from "../../shared/pieces";
import { t } from "../../shared/text/catalogue";
import { type Guest, type Standing, useGuests, useLobby } from "../../shared/wire";
import { Crowd, usePagedGuests, usePagedNames } from "../layout";
import "./podium.css";

const STEPS = 3;
const MOST_ON_A_STEP = 3;
/** The rows of tiles under each step. */
const TILE_ROWS = [["SAL", "OMÉ"], ["OLÉ"]];

/** The winners on stacks of tiles, and everyone else cheering in front of them. */
export function Podium() {
  const { standings } = useLobby();
  const guests = useGuests();
  const placeOf = (guest: Guest): number => guest.standing?.place ?? Number.MAX_SAFE_INTEGER;
  const at = (place: number): Standing[] => standings.filter((each) => each.place === place);
  // The steps stop before the first place that has too many winners to name on one.
  const top = [...new Set(standings.map((standing) => standing.place))].slice(0, STEPS);
  const crowded = top.findIndex((place) => at(place).length > MOST_ON_A_STEP);
  const places = crowded < 0 ? top : top.slice(0, crowded);
  const winners = crowded === 0 ? guests.filter((each) => placeOf(each) === 1) : [];
  const first = usePagedGuests(winners, 520);
  const rest = guests.filter((each) => placeOf(each) > 1 && !places.includes(placeOf(each)));
  // Nobody who did not win is shown while a winner is still to be named.
  const others = first.label ? [] : rest.sort((a, b) => placeOf(a) - placeOf(b));
  const { shown } = usePagedGuests(others, 140);
  return (
    <div class="podium">
      <h1>
        <Logo />
        {t("podium.thanks")}
      </h1>
      <Confetti />
      {winners.length > 0 ? (
        <section class="joint-winners">
          <h2>
            <Icon name="crown" /> {t("podium.joint", { count: winners.length })}
          </h2>
          <Crowd members={first.shown} most={3} />
        </section>
      ) : (
        <ol>
          {places.map((place, step) => (
            <Step key={place} step={step} tied={at(place)} />
          ))}
        </ol>
      )}
      <Crowd members={shown} most={1.3} />
    </div>
  );
}

function Step({ step, tied }: { step: number; tied: Standing[] }) {
  const players = tied.map((standing) => standing.player);
  const name = usePagedNames(players, 110);
  return (
    <li class={`step-${step}`}>
      {step === 0 && <Icon name="crown" />}
      <Faces of={players} mood="happy" size="6rem" gap="0" />
      <Fit most={2.8} least={0.7}>
        <b>{name}</b>
      </Fit>
      <p class="row medal">
        <b>{tied[0]?.place}</b>
        <Score standing={tied[0]} />
      </p>
      {TILE_ROWS[step]?.map((letters) => (
        <p key={letters} class="course">
          {Array.from(letters, (letter) => (
            <Tile key={letter} face={letter} />
          ))}
        </p>
      ))}
    </li>
  );
}
