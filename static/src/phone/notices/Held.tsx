import { Faces } from "../../shared/faces";
import { CallClock } from "../../shared/time/Countdown";
import { calledIn, GoOn, holdInWords } from "../../shared/time/hold";
import { useCan, useNames, useView } from "../../shared/wire";
import "./notices.css";

/** Says what the party is waiting for, above a sheet that can still be used. */
export function Held() {
  const view = useView();
  const words = holdInWords(view, useNames());
  const mayGoOn = useCan()("go_on");
  const telling = view.me.duel && view.duel?.phase === "story" && view.party.hold === "phones";
  return (
    <div aria-live="polite">
      {words && (mayGoOn || !telling) && (
        <section class="card stack held">
          <p class="row">
            <Faces of={calledIn(view)} mood="asleep" size="30px" />
            <span>
              <b>{words[0]}</b> {words[1]}
            </span>
          </p>
          <CallClock />
          <GoOn look="" />
        </section>
      )}
    </div>
  );
}
