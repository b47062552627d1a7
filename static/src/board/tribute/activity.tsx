import { useEffect } from "preact/hooks";
import { Fit } from "../../shared/layout/Fit";
import { Photo } from "../../shared/media/Photo";
import { play, run } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { Honoree } from "../../shared/tribute/Honoree";
import type { Tribute, View } from "../../shared/wire";
import { Toast } from "./Toast";
import "./tribute.css";

const PHASES = { photos: Snapshots, word: LastWord, toast: Toast };

export const tribute = {
  tribute({ tribute }: View) {
    const Phase = tribute && PHASES[tribute.phase];
    return Phase && <Phase tribute={tribute} />;
  },
};

// The chords of a music box. Each photo plays the next.
const CHORDS = [
  [3, 10, 19],
  [0, 7, 15],
  [-4, 3, 12],
  [-2, 5, 14],
].map((chord) => run(chord, 0.28, 2.6, "sine"));

let shown = 0;

/** The shoebox's photos that no story has had, one at a time. */
function Snapshots({ tribute: { snapshot } }: { tribute: Tribute }) {
  useEffect(() => play(CHORDS[shown++ % CHORDS.length] ?? []), [snapshot?.photo]);
  const caption = snapshot?.caption;
  return (
    <figure key={snapshot?.photo} class={`snapshot ${caption ? "" : "bare"}`}>
      <h1 class="unseen">{t("tribute.photos")}</h1>
      <Photo id={snapshot?.photo ?? null} />
      <Fit most={2.8} least={1}>
        <figcaption dir="auto">{caption}</figcaption>
      </Fit>
    </figure>
  );
}

function LastWord({ tribute }: { tribute: Tribute }) {
  const title = t("tribute.word", { name: tribute.name });
  return (
    <div class="last-word">
      <Honoree tribute={tribute} />
      <Fit most={5.4} least={1.5}>
        <h1 class="sentence">{title}</h1>
        <p>{t("tribute.word.prompt")}</p>
      </Fit>
    </div>
  );
}
