import { useEffect } from "preact/hooks";
import { Button } from "../../shared/controls/Button";
import { Icon } from "../../shared/controls/Icon";
import { Portrait } from "../../shared/faces/Portrait";
import { Fit } from "../../shared/layout/Fit";
import { Photo } from "../../shared/media/Photo";
import { run } from "../../shared/sound/cues";
import { play } from "../../shared/sound/synth";
import { t } from "../../shared/text/catalogue";
import { Honoree } from "../../shared/tribute/Honoree";
import { useCan, useSender } from "../../shared/wire/hooks";
import type { Tribute, Words } from "../../shared/wire/types";
import { usePages } from "../layout/paging";
import "./tribute.css";

// The chords of a music box. Each new screen of the tribute plays the next.
const CHORDS = [
  [3, 10, 19],
  [0, 7, 15],
  [-4, 3, 12],
  [-2, 5, 14],
].map((chord) => run(chord, 0.28, 2.6, "sine"));
const CHOICES_A_PAGE = 6;
let screens = 0;

/** The guest of honour stays at one side, and what was kept for them arrives at the other. */
export function Letters({ tribute }: { tribute: Tribute }) {
  const { phase, name, words } = tribute;
  const { shown } = usePages(words, CHOICES_A_PAGE);
  const first = phase === "picking" ? undefined : words[0];
  useEffect(() => play(CHORDS[screens++ % CHORDS.length] ?? []), [phase, first?.id]);
  const title = t(first?.is_theirs ? "tribute.from_them" : `tribute.${phase}`, { name });
  return (
    <div class={`tribute ${phase}`}>
      <header>
        <Honoree tribute={tribute} />
        <Fit most={3.4} least={1.2} content={title}>
          <h1>{title}</h1>
          {phase === "picking" && (
            <p>{t(tribute.honoree ? "board.tribute.pick" : "board.tribute.pick_aloud")}</p>
          )}
        </Fit>
      </header>
      {phase === "keeping" ? (
        <Fit most={3.6} least={1.5} content={name} look="middle last-call">
          <h2>{t("evening.keeping")}</h2>
          <p>{t("tribute.keeping.why", { name })}</p>
        </Fit>
      ) : (
        <ul class={`letters of-${shown.length}`} aria-live="polite">
          {shown.map((each) => (
            <Letter key={`${phase} ${each.id}`} words={each} isAlone={shown.length === 1} />
          ))}
        </ul>
      )}
    </div>
  );
}

/** A kept phrase and its author. On the host's board, a button picks it to be remembered. */
function Letter({ words, isAlone }: { words: Words; isAlone: boolean }) {
  const { id, text, note, photo, name, face } = words;
  const { send } = useSender();
  return (
    <li class={`${note ? "with-note" : ""} ${photo ? "with-photo" : ""}`}>
      <Photo id={photo} />
      <Fit most={isAlone ? 5.4 : 3} least={0.7} content={text} look="middle">
        <blockquote dir="auto">{text}</blockquote>
      </Fit>
      {note && (
        <Fit most={2.1} least={0.8} content={note} look="middle line">
          <p dir="auto">{note}</p>
        </Fit>
      )}
      <Fit most={isAlone ? 2.6 : 1.5} least={0.7} content={name} look="middle signature">
        <Portrait face={face} mood="happy" /> <bdi>{name}</bdi>
      </Fit>
      {useCan()("remember") && (
        <Button
          class="round"
          meaning={id}
          data-action="remember"
          aria-label={text}
          onClick={() => send({ type: "remember", told: id })}
        >
          <Icon name="heart" />
        </Button>
      )}
    </li>
  );
}
