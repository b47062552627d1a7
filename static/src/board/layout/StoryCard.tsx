import type { ComponentChildren } from "preact";
import { Fit } from "../../shared/layout/Fit";
import { StoryPhoto } from "../../shared/media/Photo";

const LARGEST = { teller: 5.5, equal: 4, aside: 2 };

interface Props {
  look: string;
  caption: string;
  faces: ComponentChildren;
  phrase: string | null;
  photo: string | null;
  size: keyof typeof LARGEST;
  /** For the teller: a question, or the computer's tale. */
  children?: ComponentChildren;
}

/** A phrase as it was typed, with whose story it is. */
export function StoryCard({ look, caption, faces, phrase, photo, size, children }: Props) {
  const telling = size === "teller";
  return (
    <section class={`story ${look} ${telling ? "teller" : ""} ${photo ? "with-photo" : ""}`}>
      {photo ? <StoryPhoto path={photo} /> : faces}
      <Fit most={telling ? 2 : 1.4} least={0.7} content={caption} look="middle">
        <h2>
          {photo && faces}
          {caption}
        </h2>
      </Fit>
      <Fit most={LARGEST[size]} least={0.7} content={size} look="middle">
        <blockquote dir="auto">{phrase}</blockquote>
      </Fit>
      {children && (
        <Fit most={2.4} least={0.9} content={children} look="middle asking">
          <div class="prose" aria-live="polite">
            {children}
          </div>
        </Fit>
      )}
    </section>
  );
}
