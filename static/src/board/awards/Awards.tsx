import { useEffect } from "preact/hooks";
import { Winning } from "../../shared/album/Winning";
import { Icon } from "../../shared/controls";
import { winnersOf } from "../../shared/evening/words";
import { Faces, Portrait } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { Confetti } from "../../shared/pieces";
import { play, WIN } from "../../shared/sound";
import { listOf, t } from "../../shared/text/catalogue";
import { useSecondsLeft } from "../../shared/time/Countdown";
import { type Award, type Evening, peopleIn, useNames, useView } from "../../shared/wire";
import { Crowd, usePagedGuests } from "../layout";
import "./awards.css";

export function Nominees({ evening }: { evening: Evening }) {
  return (
    <section class="headed nominees">
      <h2>{t("board.evening.vote")}</h2>
      <ul>
        {evening.nominees.map(({ id, name, face, text }) => (
          <li key={id}>
            <Portrait face={face} />
            <Fit most={2} least={0.7}>
              <b dir="auto">{text}</b> <bdi class="soft">{name}</bdi>
            </Fit>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Shows the awards one at a time and then everyone, each for an equal share of the step's time. */
export function Ceremony({ evening }: { evening: Evening }) {
  const { awards, countdown } = evening;
  const elapsed = 1 - (useSecondsLeft(evening) ?? 0) / (countdown?.seconds ?? 1);
  const award = awards[Math.floor(Math.max(0, elapsed) * (awards.length + 1))];
  return award ? <Given key={award.award} award={award} /> : <Everyone />;
}

function Given({ award }: { award: Award }) {
  const winners = winnersOf(award, useNames());
  useEffect(() => play(WIN), []);
  return (
    <section class="felt announcement award">
      <Confetti />
      <Fit most={6} least={0.8}>
        <div aria-live="polite">
          <p class="what">
            <Icon name={award.phrases.length ? "heart" : "crown"} />{" "}
            {t(`evening.award.${award.award}`)}
          </p>
          <Faces of={award.players} mood="happy" most={6} size="1.5em" gap="0" />
          <h2>{listOf(winners)}</h2>
          <p>
            <Winning of={award} />
          </p>
        </div>
      </Fit>
    </section>
  );
}

/** Thanks every guest by name, in order of arrival, so that there is no ranking. */
export function Everyone() {
  const guests = peopleIn(useView());
  const { shown } = usePagedGuests(guests, 420);
  return (
    <section class="headed everyone">
      <h2>{t("podium.thanks")}</h2>
      <Crowd members={shown} most={2.8} />
    </section>
  );
}
