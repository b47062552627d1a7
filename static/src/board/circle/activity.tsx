import { useRef } from "preact/hooks";
import { useCircleCues } from "../../shared/circle/cues";
import { type AnimatedCircle, useBeat, useTileByTile } from "../../shared/circle/pacing";
import { aboutTheAct } from "../../shared/evening/words";
import { Example } from "../../shared/help/Example";
import { Fit } from "../../shared/layout/Fit";
import { StoryPhoto } from "../../shared/media/Photo";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { type Circle, useView, type View } from "../../shared/wire";
import { Heading } from "../layout";
import { Lights } from "./Lights";
import { Solving } from "./Solving";
import { Story } from "./Story";
import { Whose } from "./Whose";
import "./circle.css";

export const circle = {
  circle: ({ circle }: View) => circle && <CircleScene circle={circle} />,
};

function CircleScene(props: { circle: Circle }) {
  const circle = useTileByTile(props.circle);
  useCircleCues(circle);
  if (circle.phase === "writing") return <Writing circle={circle} />;
  return <Phrase key={`${circle.id} ${circle.number}`} circle={circle} />;
}

function Phrase({ circle }: { circle: AnimatedCircle }) {
  const beat = useBeat(circle);
  const unsolved = useRef(circle.board ?? "");
  if (circle.phase === "solving") unsolved.current = circle.board ?? "";
  const isTold = circle.phase === "story";
  if (isTold && beat === "story") return <Story circle={circle} />;
  const play =
    circle.phase === "solving" ? (
      <Solving circle={circle} />
    ) : (
      <Whose circle={circle} beat={isTold ? beat : null} unsolved={unsolved.current} />
    );
  if (!circle.is_about_photos) return play;
  return (
    <div class="with-a-clue">
      <StoryPhoto path={circle.photo} />
      {play}
    </div>
  );
}

/** The theme, who has written, and an example unless an evening's card has shown one. */
function Writing({ circle }: { circle: Circle }) {
  const [{ evening }, way] = [useView(), circle.quick ? "quick" : "circle"] as const;
  return (
    <div class="headed circle writing">
      <Heading note={t("board.circle.write")} />
      <section class="felt">
        <h2 class="eyebrow">{t("theme")}</h2>
        <Fit most={5} least={1.4} look="theme">
          <bdi>{circle.theme}</bdi>
        </Fit>
        {evening ? <p class="soft">{aboutTheAct(evening)}</p> : <Example of={way} />}
      </section>
      <Countdown of={circle} counted />
      <Lights lit={circle.done} icon="lock" title="circle.written" />
    </div>
  );
}
