import { Steering } from "../../shared/circle/hosting";
import { presentIn, progressOf } from "../../shared/circle/words";
import { t } from "../../shared/text/catalogue";
import type { Circle, Names, View } from "../../shared/wire";

export const circle = (view: View, names: Names) => {
  const { circle, evening } = view;
  if (circle === null) return null;
  return {
    title: circle.number ? progressOf(circle) : evening ? null : t("circle"),
    news: newsOf(view, circle, names),
    next: <Steering circle={circle} look="primary" closes={!evening} />,
  };
};

function newsOf(view: View, circle: Circle, names: Names): string {
  if (circle.phase === "story")
    return t(circle.sent_in ? "host.circle.sent_in" : "host.circle.story", {
      name: names([circle.author ?? ""]),
    });
  const done = circle.phase === "solving" ? circle.solved : circle.done;
  const awaited = presentIn(view).filter(({ id }) => !done.includes(id));
  return t(`host.circle.${circle.phase}`, {
    name: names(awaited.map(({ id }) => id)),
    count: awaited.length,
  });
}
