import { useEffect, useState } from "preact/hooks";
import { t } from "../../shared/text/catalogue";
import { useLink, useView } from "../../shared/wire/hooks";
import { tokensAt, withHostKey } from "../../shared/wire/tokens";
import type { Desk } from "../../shared/wire/types";

/** Keeps the host's own seats present while at the desk, and says when one has a game. */
export function OwnSeat({ desk }: { desk: Desk }) {
  const link = useLink();
  const { door, circle, party } = useView();
  const { code } = door;
  const [players, setPlayers] = useState<string[]>([]);
  useEffect(() => {
    link
      .ask("attend", { tokens: tokensAt(code) })
      .then((answer) => setPlayers(answer.players ?? []));
  }, [link, link.socket.id, code, party.rehearsal]);
  const seated = desk.duels.flatMap(({ sides }) => sides.flat());
  const dealt = players.some((player) => seated.includes(player));
  if (!dealt && !(circle && players.length)) return null;
  return (
    <div class="notice">
      <p>{t(dealt ? "host.own_duel" : "host.own_circle")}</p>
      <a class="button" href={withHostKey(`/${code}`)}>
        {t("play_here")}
      </a>
    </div>
  );
}
