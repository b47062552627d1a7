import { useEffect } from "preact/hooks";
import { Icon } from "../../shared/controls";
import { Fit } from "../../shared/layout/Fit";
import { Confetti } from "../../shared/pieces";
import { play, run } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { Honoree } from "../../shared/tribute/Honoree";
import { type Player, peopleIn, type Tribute, useView } from "../../shared/wire";
import { Crowd, type Member, usePagedGuests } from "../layout";
import "./tribute.css";

const SWELL = run([-9, -2, 3, 7, 10, 15], 0.22, 3.4, "sine");
const CLINK = run([43, 46], 0.03, 0.5, "sine");
// About as many letters of names as stay legible on both sides together.
const LETTERS_A_PAGE = 900;

/** The toast: the guest of honour among the guests, who each raise a glass from a phone. */
export function Toast({ tribute }: { tribute: Tribute }) {
  const { honoree, name, dedication, raised } = tribute;
  const view = useView();
  const guests = peopleIn(view).filter(({ id }) => id !== honoree);
  const { shown } = usePagedGuests(guests, LETTERS_A_PAGE);
  const isNow = view.scene === "tribute";
  useEffect(() => play(isNow ? SWELL : []), []);
  useEffect(() => play(raised.length ? CLINK : [], { over: true }), [raised.length]);

  function standing(guest: Player): Member {
    const hasRaised = raised.includes(guest.id);
    return {
      ...guest,
      mood: hasRaised ? "loving" : "happy",
      after: hasRaised && <Icon name="glass" />,
    };
  }

  const side = (parity: number) => (
    <Crowd members={shown.filter((_, at) => at % 2 === parity).map(standing)} most={2.6} />
  );
  return (
    <div class={`toast ${dedication ? "dedicated" : ""} ${guests.length > 20 ? "crowded" : ""}`}>
      {isNow && <Confetti />}
      {side(0)}
      <section>
        <Honoree tribute={tribute} />
        <Fit most={5} least={1.5}>
          <h1>{t("tribute.toast", { name })}</h1>
        </Fit>
        <Fit most={2.4} least={0.9} look="dedication" top>
          <Prose text={dedication} />
        </Fit>
      </section>
      {side(1)}
    </div>
  );
}
