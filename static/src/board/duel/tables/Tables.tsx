import { Icon } from "../../../shared/controls";
import { Faces, type Mood } from "../../../shared/faces";
import { Fit } from "../../../shared/layout/Fit";
import { Bowl } from "../../../shared/pieces";
import { t } from "../../../shared/text/catalogue";
import { Bar } from "../../../shared/time/Countdown";
import { SIDES, type SideIndex, type TableSummary, useView } from "../../../shared/wire";
import { Heading, usePagedNames, usePages } from "../../layout";
import { MOODS, News } from "./News";
import "./tables.css";

const TABLES_A_PAGE = 9;
/** The columns that so many tables are laid out in. */
const COLUMNS = [1, 1, 1, 1, 2, 2, 2, 3, 3, 3];

/** Every table at a glance, with none of its letters. */
export function Tables({ tables }: { tables: TableSummary[] }) {
  const { shown, size, label } = usePages(tables, TABLES_A_PAGE);
  const { evening, party } = useView();
  const theme = evening?.tables_theme ?? party.theme;
  const columns = COLUMNS[size] ?? 1;
  const rows = Math.ceil(size / columns);
  const layout = {
    gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
    fontSize: `${Math.min(4.2, (theme ? 3.6 : 4.4) / rows, 3.8 / columns)}rem`,
  };
  return (
    <div class="headed tables">
      <Heading note={`${t("board.tables", { count: tables.length })} ${label}`} />
      <Fit most={4} least={1} look={`table-theme ${theme ? "" : "none"}`}>
        <bdi>{theme}</bdi>
      </Fit>
      <ul style={layout}>
        {shown.map((table) => (
          <li key={table.id} class={table.phase}>
            {SIDES.map((side) => (
              <Chair key={side} table={table} side={side} />
            ))}
          </li>
        ))}
      </ul>
      <News tables={tables} />
    </div>
  );
}

function Chair({ table, side }: { table: TableSummary; side: SideIndex }) {
  const { players, bowl, open, boxes } = table.sides[side];
  const name = usePagedNames(players, 40);
  const mark = table.winner === side ? "crown" : table.to_move === side ? "turn" : null;
  const [news, whose] = table.news ?? [];
  const usual: Mood = table.to_move === side || table.phase === "writing" ? "thinking" : "calm";
  const mood = news && whose === side ? MOODS[news] : usual;
  return (
    <div class={`chair side-${side} ${table.to_move === side ? "in-turn" : ""}`}>
      <Faces of={players} mood={mood} most={2} size="1.75em" gap="0" />
      <Bowl tiles={bowl} />
      <Fit most={5} least={0.6}>
        <b>
          {mark && <Icon name={mark} />} <bdi>{name}</bdi>
        </b>
        {table.to_move === side && <span class="unseen">{t("board.in_turn")}</span>}
      </Fit>
      {table.phase === "playing" ? (
        <p class="row meter">
          <Bar share={open / boxes} />
          {open}/{boxes}
        </p>
      ) : (
        <p class="row meter soft">{t(`phase.${table.phase}`)}</p>
      )}
    </div>
  );
}
