/** The host's buttons that move an evening on, and that start and end a rehearsal. */

import { AlbumLink } from "../album/Links";
import { Action, Confirm } from "../controls";
import { t } from "../text/catalogue";
import { type Evening, useView } from "../wire";
import { isOver } from "./words";

/** The host's button that ends the evening's current step early. */
export function NextStep({ evening, look }: { evening: Evening; look: string }) {
  const { act, step } = evening;
  const command = { type: "next_step", act, step } as const;
  if (step === "writing")
    return <Confirm command={command} text="evening.end.writing" look={look} />;
  return (
    <Action command={command} look={look}>
      {t(isOver(evening) ? "evening.end.album" : `evening.end.${step}`)}
    </Action>
  );
}

export function Rehearse({ look }: { look: string }) {
  if (useView().party.rehearsal) return null;
  return (
    <Action command={{ type: "rehearse", rehearsing: true }} look={look} icon="turn">
      {t("rehearsal.start")}
    </Action>
  );
}

/** The button that ends a rehearsal. Once its evening is over, it also offers the album. */
export function EndRehearsal({ look, aside }: { look: string; aside: string }) {
  const { evening } = useView();
  const isDone = evening !== null && isOver(evening);
  return (
    <>
      {isDone && <AlbumLink look={aside} of="pdf" />}
      <Action command={{ type: "rehearse", rehearsing: false }} look={isDone ? look : aside}>
        {t("rehearsal.end")}
      </Action>
    </>
  );
}
