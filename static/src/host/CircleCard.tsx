import { OpenCircle, Paces } from "../shared/circle/Opening";
import { Steering } from "../shared/circle/Steering";
import { presentIn, progressOf } from "../shared/circle/words";
import { t } from "../shared/text/catalogue";
import { useCan, useNames, useView } from "../shared/wire/hooks";
import type { Circle } from "../shared/wire/types";
import { Card } from "./Card";

export function CircleCard() {
  const { circle } = useView();
  const mayOpen = useCan()("open_circle");
  return (
    <Card title={t("circle")}>
      {circle ? (
        <Running circle={circle} />
      ) : (
        <p class="soft">{t(mayOpen ? "circle.is" : "circle.too_few")}</p>
      )}
      <OpenCircle look="primary" />
    </Card>
  );
}

function Running({ circle }: { circle: Circle }) {
  const names = useNames();
  const done = circle.phase === "solving" ? circle.solved : circle.done;
  const awaited = presentIn(useView())
    .map(({ id }) => id)
    .filter((id) => !done.includes(id));
  const who = circle.phase === "story" ? [circle.author ?? ""] : awaited;
  return (
    <>
      <p>
        <b>
          <bdi>{circle.theme}</bdi>
        </b>
        {circle.number > 0 && ` · ${progressOf(circle)}`}
      </p>
      <Steering circle={circle} look="primary" />
      <Paces />
      <p class="soft">{t(`host.circle.${circle.phase}`, { name: names(who) })}</p>
    </>
  );
}
