import { Action } from "../controls/Action";
import { Confirm } from "../controls/Confirm";
import { t } from "../text/catalogue";
import type { Circle } from "../wire/types";

interface Props {
  circle: Circle;
  look: string;
  /** Whether to offer to close it. An evening has its own way to skip it. */
  closes: boolean;
}

/**
 * The host's buttons to end a circle's current phase and to close it. The circle runs without them.
 */
export function Steering({ circle, look, closes }: Props) {
  const { id, number, phase } = circle;
  return (
    <>
      <Action command={{ type: "circle_next", circle: id, number, phase }} look={look}>
        {t(`circle.end.${phase}`)}
      </Action>
      {closes && <Confirm command={{ type: "close_circle", circle: id }} text="circle.close" />}
    </>
  );
}
