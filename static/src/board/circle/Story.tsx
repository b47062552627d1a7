import { progressOf } from "../../shared/circle/words";
import { Faces } from "../../shared/faces/Faces";
import { t } from "../../shared/text/catalogue";
import { question } from "../../shared/text/spoken";
import { useNames } from "../../shared/wire/hooks";
import type { Circle } from "../../shared/wire/types";
import { Heading } from "../Heading";
import { StoryCard } from "../StoryCard";

/** One teller, one phrase, one question, and no clock. */
export function Story({ circle }: { circle: Circle }) {
  const names = useNames();
  const { author } = circle;
  const asked = question(circle);
  return (
    <div class="circle told-alone">
      <Heading of={circle} caption={progressOf(circle)} />
      <StoryCard
        look="side-0"
        caption={author ? t("story.turn", { name: names([author]) }) : t("circle.unnamed")}
        faces={<Faces of={author ? [author] : []} mood="happy" />}
        phrase={circle.typed}
        size="teller"
      >
        {author && <p key={asked}>{asked}</p>}
      </StoryCard>
    </div>
  );
}
