import { Action } from "../controls/Action";
import { Confirm } from "../controls/Dialog";
import { t } from "../text/catalogue";
import type { Circle } from "../wire/types";

/** The host's two controls while a circle runs. It needs neither. */
export function Steering({ circle, look }: { circle: Circle; look: string }) {
  const { id, number, phase } = circle;
  return (
    <>
      <Action command={{ type: "circle_next", circle: id, number, phase }} look={look}>
        {t(`circle.end.${phase}`)}
      </Action>
      <Confirm
        command={{ type: "close_circle", circle: id }}
        label={t("circle.close")}
        warning={t("circle.close.warning")}
      />
    </>
  );
}
