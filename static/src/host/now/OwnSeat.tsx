import { HostLink } from "../../shared/recording/HostLink";
import { t } from "../../shared/text/catalogue";
import { type Desk, tokensAt, useAnswer, useView } from "../../shared/wire";

/** Keeps the host's own seats present while at the desk, and says when one has a game. */
export function OwnSeat({ desk }: { desk: Desk }) {
  const { door, circle, party } = useView();
  const { code } = door;
  const [{ players = [] }] = useAnswer("attend", { tokens: tokensAt(code) }, [party.rehearsal]);
  const seated = desk.duels.flatMap(({ sides }) => sides.flat());
  const dealt = players.some((player) => seated.includes(player));
  if (!dealt && !(circle && players.length)) return null;
  return (
    <div class="notice">
      <p>{t(dealt ? "host.own_duel" : "host.own_circle")}</p>
      <HostLink to={`/${code}`}>{t("play_here")}</HostLink>
    </div>
  );
}
