import { useRef } from "preact/hooks";
import { versus } from "../shared/duel/words";
import { Faces, Score } from "../shared/faces";
import { Fit } from "../shared/layout/Fit";
import { t } from "../shared/text/catalogue";
import { type Standing, standingsIn, useGuests, useLobby, useNames, useView } from "../shared/wire";
import { usePagesOfText } from "./layout";
import { Entrance } from "./lobby/Entrance";
import "./rail.css";

// About as many letters as each list has room for.
const ROOM = 90;
const LEADING_PLACES = 3;

interface Line {
  text: string;
  players: string[];
  standing?: Standing;
}

/** The column beside the game: the QR code for latecomers, who is next, and who is ahead. */
export function Rail({ inSuspense }: { inSuspense: boolean }) {
  const view = useView();
  const { duel, circle, evening, scene } = view;
  const { queue } = useLobby();
  // An evening's cards and awards show its score themselves.
  const latest = scene === "evening" || scene === "awards" ? [] : standingsIn(view);
  // A score that jumped would give a verdict away before the TV does.
  const held = useRef(latest);
  if (!inSuspense) held.current = latest;
  const standings = held.current;
  const names = useNames();
  const next = queue
    .filter((each) => each.id !== duel?.id || scene === "tables")
    .map(({ sides }) => ({
      text: versus(sides, names),
      players: sides.flatMap((side) => side.slice(0, 1)),
    }));
  const free = useGuests()
    .filter((player) => !player.busy && !circle && !evening)
    .map((player) => ({ text: player.name, players: [player.id] }));
  const leaders = standings
    .filter((standing) => standing.place <= LEADING_PLACES)
    .map((standing) => ({ text: names([standing.player]), players: [standing.player], standing }));
  const others = usePagesOfText(next.length ? next : free, paddedLine, ROOM).shown;
  const ahead = usePagesOfText(leaders, paddedLine, ROOM).shown;
  return (
    <div class="headed rail">
      <Entrance />
      <Fit most={1.3} least={0.5} top>
        <List title={t(next.length ? "board.next" : "board.also_here")} lines={others} />
        <List title={t("standings")} lines={ahead} />
      </Fit>
    </div>
  );
}

/** A line's text, padded to the rail's width, for working out how many fit on a page. */
const paddedLine = ({ text }: Line): string => text.padEnd(14);

function List({ title, lines }: { title: string; lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <section>
      <h2 class="eyebrow">{title}</h2>
      <ol>
        {lines.map(({ text, players, standing }) => (
          <li key={text} class="row">
            {standing && <span class="rank">{standing.place}</span>}
            <Faces of={players} />
            <span>
              <bdi>{text}</bdi> <Score standing={standing} />
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
