/** A guest's two standing answers: about their phrases, and while the laptop records, their voice. */
import { useState } from "preact/hooks";
import { Action, Button, Problem } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import type { Command, Keepable } from "../../shared/wire";
import { isJustTwo, useLink, useSender, useView } from "../../shared/wire";
import "./album.css";

type Topic = "album" | "voice";

/** The first question that has no answer yet, if there is one. */
export function Unanswered() {
  const { me, party } = useView();
  if (me.consent === null) return <Question about="album" />;
  const asksVoice = party.recording && me.consent.album && me.consent.voice === null;
  return asksVoice ? <Question about="voice" /> : null;
}

/** Both questions with their answers. A change to no offers to undo what the yes has kept. */
export function Answers({ own, done }: { own: Keepable[]; done(): void }) {
  const [link, { me, party }] = [useLink(), useView()];
  const [changed, setChanged] = useState<Partial<Record<Topic, boolean>>>({});
  const undoing: Record<Topic, Command[]> = {
    album: own
      .filter((each) => each.kept)
      .map(({ id }) => ({ type: "keep", told: id, kept: false })),
    voice: own.filter((each) => each.voice).map(({ id }) => ({ type: "drop_voice", told: id })),
  };
  const undo = (about: Topic) =>
    Promise.all(undoing[about].map((each) => link.send(each))).then(done);
  const asksVoice = me.consent !== null && (party.recording || me.consent.voice !== null);
  const topics: Topic[] = asksVoice ? ["album", "voice"] : ["album"];
  return topics.map((about) => {
    const count = changed[about] && me.consent?.[about] === false ? undoing[about].length : 0;
    return (
      <div key={about} class="stack">
        <Question about={about} done={() => setChanged({ ...changed, [about]: true })} />
        {count > 0 && (
          <div class="notice">
            <p>{t(`phone.consent.${about}.still`, { count })}</p>
            <Button data-undo={about} onClick={() => undo(about)}>
              {t(`phone.consent.${about}.undo`, { count })}
            </Button>
          </div>
        )}
      </div>
    );
  });
}

function Question({ about, done }: { about: Topic; done?: () => void }) {
  const [view, sender] = [useView(), useSender()];
  const { consent } = view.me;
  const isForTwo = about === "album" && isJustTwo(view) && view.me.duel;
  return (
    <fieldset class="card consent" data-consent={about}>
      <legend>{t(`phone.consent.${about}`)}</legend>
      <p class="soft">
        {t(isForTwo ? "phone.consent.album.what.two" : `phone.consent.${about}.what`)}
      </p>
      <div class="buttons">
        {[true, false].map((answer) => (
          <Action
            key={answer}
            command={{ type: "consent", album: consent?.album ?? false, [about]: answer }}
            pressed={consent?.[about] === answer}
            sender={sender}
            done={done}
          >
            {t(answer ? "yes" : "no")}
          </Action>
        ))}
      </div>
      <Problem refusal={sender.refusal} />
    </fieldset>
  );
}
