import { Score, Who } from "../../shared/faces";
import { t } from "../../shared/text/catalogue";
import { useLobby, useView } from "../../shared/wire";
import { Farewell } from "../album/Album";
import { Title } from "../sheet";

export function Podium() {
  const { me } = useView();
  const { standings } = useLobby();
  return (
    <div class="stack">
      <Title>{t("podium.thanks")}</Title>
      <Farewell />
      {standings.length > 0 && <h2>{t("podium.standings")}</h2>}
      <ol class="people">
        {standings.map((standing) => (
          <li key={standing.player} class={standing.player === me.id ? "self" : ""}>
            <p>
              {standing.place}. <Who id={standing.player} mood="happy" />
            </p>
            <Score standing={standing} />
          </li>
        ))}
      </ol>
    </div>
  );
}
