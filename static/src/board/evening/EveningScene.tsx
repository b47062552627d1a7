import { useEffect } from "preact/hooks";
import { Leaders } from "../../shared/evening/Leaders";
import {
  aboutTheAct,
  actsOf,
  currentActName,
  isOver,
  leadersOf,
  taughtBy,
  titleOf,
} from "../../shared/evening/words";
import { Example } from "../../shared/help/Example";
import { Fit } from "../../shared/layout/Fit";
import { play, run } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { type Evening, useView } from "../../shared/wire";
import { Everyone } from "../awards/Awards";
import { Parade } from "../close/Parade";
import { Heading, usePages } from "../layout";
import { Toast } from "../tribute/Toast";
import "./evening.css";

const FANFARE = run([-2, 3, 7, 10], 0.16, 0.45);
const LEADERS_A_PAGE = 6;

/** What the TV shows between the acts of an evening, and at its close. */
export function EveningScene({ evening }: { evening: Evening }) {
  const [over, { tribute }] = [isOver(evening), useView()];
  if (over && tribute) {
    return (
      <Parade>
        <Toast tribute={tribute} />
      </Parade>
    );
  }
  return (
    <div class="headed evening">
      <Heading note={titleOf(evening)} />
      {over ? (
        <Parade>
          <Everyone />
        </Parade>
      ) : (
        <Card key={evening.act} evening={evening} />
      )}
    </div>
  );
}

/** What happens now, where that is in the programme, and who is ahead. */
function Card({ evening }: { evening: Evening }) {
  const [acts, act] = [actsOf(evening), evening.act];
  const taught = taughtBy(evening);
  const leaders = usePages(leadersOf(evening), LEADERS_A_PAGE).shown;
  useEffect(() => play(FANFARE), []);
  return (
    <div class={`act-card ${leaders.length ? "with-leaders" : ""}`}>
      {taught ? (
        <section class="headed felt teaching">
          <h2>{currentActName(evening)}</h2>
          <Example of={taught} />
        </section>
      ) : (
        <section class="felt announcement">
          <Fit most={6} least={2}>
            <div aria-live="polite">
              <h2>{currentActName(evening)}</h2>
              <p>{aboutTheAct(evening)}</p>
            </div>
          </Fit>
        </section>
      )}
      {leaders.length > 0 && (
        <section class="headed felt ahead">
          <h2 class="eyebrow">{t("standings")}</h2>
          <Fit most={2.3} least={0.8}>
            <Leaders scores={leaders} inWins={evening.is_for_two} />
          </Fit>
        </section>
      )}
      <ol class="acts">
        {acts.slice(0, -1).map((each, index) => (
          <li key={index} class={index < act ? "past" : ""} aria-current={index === act && "step"}>
            {t(`evening.act.${each}`)}
          </li>
        ))}
      </ol>
    </div>
  );
}
