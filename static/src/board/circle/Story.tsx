import { isOwnWords, progressOf, promptOf } from "../../shared/circle/words";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { useNames } from "../../shared/wire/hooks";
import type { Circle } from "../../shared/wire/types";
import { Heading } from "../layout/Heading";
import { StoryCard } from "../layout/StoryCard";
import { Voice } from "./Voice";

/** A circle's phrase, its author and a question for them, while they tell its story. */
export function Story({ circle }: { circle: Circle }) {
  const { author, sent_in, lines } = circle;
  const name = useNames()([author ?? ""]);
  const isTheirs = isOwnWords(circle);
  const caption = sent_in ? "circle.sent_in" : isTheirs ? "tribute.from_them" : "story.turn";
  const theme = isTheirs ? t("circle.own_words") : circle.theme;
  const prompt = circle.voice && !lines ? "" : promptOf(circle);
  return (
    <div class="headed circle told-alone">
      <Heading of={{ ...circle, theme }} caption={progressOf(circle)} />
      <StoryCard
        look={`side-0 ${lines ? "with-lines" : ""}`}
        caption={author ? t(caption, { name }) : t("circle.unnamed")}
        players={author ? [author] : []}
        mood="happy"
        phrase={circle.typed}
        photo={circle.photo}
        size="teller"
      >
        {author && prompt && <Prose key={prompt} text={prompt} />}
      </StoryCard>
      {circle.voice && <Voice name={name} />}
    </div>
  );
}
