import type { ComponentChild } from "preact";
import { Fit } from "../shared/layout/Fit";
import { Score } from "../shared/pieces/Score";
import { t } from "../shared/text/catalogue";
import { useGuests, useLobby } from "../shared/wire/guests";
import { useNames, useView } from "../shared/wire/hooks";
import { Entrance } from "./Entrance";

/** Beside the game: the way in for latecomers, who is next, and who is ahead. */
export function Rail() {
  const { duel } = useView();
  const { queue, standings } = useLobby();
  const names = useNames();
  const next = queue
    .filter((each) => each.id !== duel?.id)
    .map(({ sides }) => t("versus", { first: names(sides[0]), second: names(sides[1]) }));
  const leaders = standings.slice(0, 3).map((standing) => (
    <>
      <bdi>{names([standing.player])}</bdi> <Score standing={standing} />
    </>
  ));
  const free = useGuests()
    .filter((player) => !player.busy)
    .map((player) => player.name);
  return (
    <div class="rail">
      <Entrance />
      <Fit most={1.3} least={0.6} content={JSON.stringify([next, free, standings, t("more")])}>
        {next.length > 0 ? (
          <List title={t("board.next")} lines={next} />
        ) : (
          <List title={t("board.also_here")} lines={free} />
        )}
        <List title={t("standings")} lines={leaders} />
      </Fit>
    </div>
  );
}

const MOST = 3;

function List({ title, lines }: { title: string; lines: ComponentChild[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h2 class="eyebrow">{title}</h2>
      <ol>
        {lines.slice(0, MOST).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      {lines.length > MOST && <p class="soft">{t("more", { count: lines.length - MOST })}</p>}
    </section>
  );
}
