import { isOwnWords, progressOf, promptOf } from "../../shared/circle/words";
import { Icon } from "../../shared/controls";
import { isMuted, toggleSound } from "../../shared/sound";
import { t } from "../../shared/text/catalogue";
import { Prose } from "../../shared/text/Prose";
import { type Circle, useNames } from "../../shared/wire";
import { Heading, StoryCard } from "../layout";
import { playerState, togglePlayer } from "./speaker";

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

/** Says whether the story's voice note is playing. A tap starts it, or stops it. */
function Voice({ name }: { name: string }) {
  const state = playerState();

  function toggle(): void {
    if (isMuted()) toggleSound();
    togglePlayer();
  }

  return (
    <div class={`voice ${state}`}>
      <button
        type="button"
        class="button"
        data-voice={state}
        disabled={state === "failed"}
        onClick={toggle}
      >
        <Icon name={state === "playing" ? "sound" : state === "failed" ? "silence" : "turn"} />
        {t(`board.voice.${state}`, { name })}
      </button>
    </div>
  );
}
