import { useNames, useView } from "../shared/link";
import { useLobby } from "../shared/room";
import { Score } from "../shared/Score";
import { t } from "../shared/text";
import { Title } from "./screen";

export function Podium() {
  const { me } = useView();
  const { standings } = useLobby();
  const names = useNames();
  return (
    <div class="stack">
      <Title>{t("podium.thanks")}</Title>
      <ol class="people">
        {standings.map((standing) => (
          <li key={standing.player} class={standing.player === me.id ? "self" : ""}>
            <p>
              {standing.place}. <bdi>{names([standing.player])}</bdi>
            </p>
            <Score standing={standing} />
          </li>
        ))}
      </ol>
    </div>
  );
}
