import { useRef } from "preact/hooks";
import { useCircleCues } from "../../shared/circle/cues";
import { useBeat } from "../../shared/circle/reveal";
import { tally } from "../../shared/circle/words";
import { Fit } from "../../shared/layout/Fit";
import { t } from "../../shared/text/catalogue";
import { Countdown } from "../../shared/time/Countdown";
import { useView } from "../../shared/wire/hooks";
import type { Circle } from "../../shared/wire/types";
import { Heading } from "../Heading";
import { Lights } from "./Lights";
import { Solving } from "./Solving";
import { Story } from "./Story";
import { Whose } from "./Whose";

export function CircleScene({ circle }: { circle: Circle }) {
  useCircleCues(circle);
  if (circle.phase === "writing") return <Writing circle={circle} />;
  return <Phrase key={`${circle.id} ${circle.number}`} circle={circle} />;
}

function Phrase({ circle }: { circle: Circle }) {
  const beat = useBeat(circle);
  const unsolved = useRef(circle.board ?? "");
  if (circle.phase === "solving") unsolved.current = circle.board ?? "";
  if (circle.phase === "solving") return <Solving circle={circle} />;
  if (circle.phase === "story" && beat === "story") return <Story circle={circle} />;
  return (
    <Whose
      circle={circle}
      beat={circle.phase === "story" ? beat : null}
      unsolved={unsolved.current}
    />
  );
}

function Writing({ circle }: { circle: Circle }) {
  return (
    <div class="circle writing">
      <Heading note={t("board.circle.write")} />
      <section class="felt">
        <h2 class="eyebrow">{t("theme")}</h2>
        <Fit most={5} least={1.4} content={circle.theme} look="middle theme">
          <bdi>{circle.theme}</bdi>
        </Fit>
        <p class="soft">{t("circle.is")}</p>
      </section>
      <Countdown of={circle} counted />
      <Lights
        lit={circle.done}
        icon="lock"
        title={t("circle.written", tally(useView(), circle.done))}
      />
    </div>
  );
}
