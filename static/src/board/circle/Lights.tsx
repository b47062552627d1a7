import { presentIn, tally } from "../../shared/circle/words";
import { Icon, type IconName } from "../../shared/controls";
import { Portrait } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { type Key, t } from "../../shared/text/catalogue";
import { useNames, useView } from "../../shared/wire";

// With more letters of names than this, counting the gaps, they could not be read from a sofa.
const MOST_LETTERS = 300;
const LATEST = 4;

interface Props {
  /** The line that counts those who are lit. */
  title: Key;
  /** Those who have done it, in order. */
  lit: string[];
  icon: IconName;
}

/** Everyone in the circle, with those in `lit` lit up. A crowd is shown by its faces alone. */
export function Lights({ title, lit, icon }: Props) {
  const [view, names] = [useView(), useNames()];
  const guests = presentIn(view);
  const on = new Set(lit);
  const crowd = guests.reduce((sum, { name }) => sum + name.length + 7, 0) > MOST_LETTERS;
  const latest = (crowd ? lit.slice(-LATEST) : []).reverse().map((id) => names([id]));
  return (
    <section class="lights">
      <Fit most={1.35} least={0.7}>
        <h2>
          {t(title, tally(view, lit))}{" "}
          {latest.length > 0 && <span class="latest">{latest.join(" · ")}</span>}
        </h2>
      </Fit>
      <Fit most={crowd ? 2.4 : 1.9} least={0.3} top>
        <ul class={crowd ? "dots" : "guests"} aria-hidden={crowd}>
          {guests.map(({ id, name, face }) => (
            <li key={id} class={on.has(id) ? "ready" : ""}>
              <Portrait face={face} mood={on.has(id) ? "happy" : "thinking"} />
              {!crowd && <bdi>{name}</bdi>}
              {!crowd && <Icon name={icon} />}
            </li>
          ))}
        </ul>
      </Fit>
    </section>
  );
}
