/** The sofa is a duel for two who share one screen. Only their writing is done behind a cover. */

import { useEffect, useState } from "preact/hooks";
import { Browser } from "../../shared/album/Browser";
import { SaveAlbum } from "../../shared/album/Links";
import { Button, Problem } from "../../shared/controls";
import { t } from "../../shared/text/catalogue";
import { type Answer, useNames, useView } from "../../shared/wire";
import { Theme } from "../duel/Theme";
import { Title } from "../sheet";
import { Stories } from "./Stories";
import { Table } from "./Table";
import { type OnTheSofa, startADuel } from "./together";
import "./sofa.css";

export function Sofa({ seats, device }: Omit<OnTheSofa, "duel">) {
  const { me, duel } = useView();
  if (!me.duel || !duel) return <Between seats={seats} device={device} />;
  const Screen = duel.phase === "theme" ? Agreeing : duel.phase === "story" ? Stories : Table;
  return <Screen key={duel.id} seats={seats} duel={duel} device={device} />;
}

/** The sofa's theme screen. The two agree aloud, so one seat accepts what the other proposes. */
function Agreeing({ seats, duel }: OnTheSofa) {
  const asked = seats.find(({ view }) => view?.me.actions.includes("accept"));
  const theme = asked?.view?.duel?.theme;
  useEffect(() => {
    if (theme) asked?.send({ type: "accept", duel: duel.id, theme });
  }, [theme, asked?.socket.id]);
  return <Theme duel={duel} side={useView().me.side ?? 0} together />;
}

function Between({ seats, device }: Omit<OnTheSofa, "duel">) {
  const [{ album }, names] = [useView(), useNames()];
  const [refusal, setRefusal] = useState<Answer | null>(null);
  const play = (): void => void startADuel(seats).then((a) => setRefusal(a.ok ? null : a));
  return (
    <>
      <div class="stack">
        <Title>{names(seats.map(({ view }) => view?.me.id ?? ""))}</Title>
        <h2 class="eyebrow">{t("album")}</h2>
        <Browser />
        <SaveAlbum look="" />
        <Button look="quiet" data-opens="keep" onClick={() => device.showAlbum(true)}>
          {t(album.entries ? "phone.album.open" : "phone.sofa.keep_one")}
        </Button>
        <Button look="quiet" onClick={() => device.sitOnTheSofa(false)}>
          {t("phone.sofa.leave")}
        </Button>
      </div>
      <div class="dock">
        <Problem refusal={refusal} />
        <Button look="primary" data-action="invite" onClick={play}>
          {t("phone.sofa.play")}
        </Button>
      </div>
    </>
  );
}
