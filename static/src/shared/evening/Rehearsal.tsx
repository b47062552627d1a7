import { AlbumLink } from "../album/Links";
import { Action } from "../controls/Action";
import { t } from "../text/catalogue";
import { useView } from "../wire/hooks";
import { isOver } from "./words";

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
