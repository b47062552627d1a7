import type { ComponentChildren } from "preact";
import { Faces, type Mood } from "../../shared/faces";
import { Fit } from "../../shared/layout/Fit";
import { StoryPhoto } from "../../shared/media/Photo";
import "./story-card.css";

const LARGEST = { teller: 5.5, equal: 4, aside: 2 };

interface Props {
  look: string;
  caption: string;
  players: string[];
  mood: Mood;
  phrase: string | null;
  photo: string | null;
  size: keyof typeof LARGEST;
  /** For the teller: a question, or the computer's tale. */
  children?: ComponentChildren;
}

/** A phrase as it was typed, with whose story it is. */
export function StoryCard({ look, caption, players, mood, phrase, photo, size, children }: Props) {
  const telling = size === "teller";
  const faceSize = photo ? undefined : telling ? "6.5rem" : "3.4rem";
  const faces = <Faces of={players} mood={mood} most={2} size={faceSize} />;
  return (
    <section class={`felt story ${look} ${telling ? "teller" : ""} ${photo ? "with-photo" : ""}`}>
      {photo ? <StoryPhoto path={photo} /> : faces}
      <Fit most={telling ? 2 : 1.4} least={0.7}>
        <h2>
          {photo && faces}
          {caption}
        </h2>
      </Fit>
      <Fit most={LARGEST[size]} least={0.7}>
        <blockquote dir="auto">{phrase}</blockquote>
      </Fit>
      {children && (
        <Fit most={2.4} least={0.9} look="asking">
          <div class="prose" aria-live="polite">
            {children}
          </div>
        </Fit>
      )}
    </section>
  );
}
