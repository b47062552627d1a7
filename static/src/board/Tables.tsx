import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../shared/controls/Icon";
import { Fit } from "../shared/layout/Fit";
import { Bowl } from "../shared/pieces/Bowl";
import { WIN } from "../shared/sound/cues";
import { play } from "../shared/sound/synth";
import { t } from "../shared/text/catalogue";
import { useNames } from "../shared/wire/hooks";
import { SIDES } from "../shared/wire/sides";
import type { SideIndex, TableSummary } from "../shared/wire/types";
import { Heading } from "./Heading";
import { usePagedNames } from "./names";
import { usePages } from "./paging";

const TABLES_A_PAGE = 9;
const ANNOUNCEMENT_MS = 4000;

/** Every table at a glance, with none of its letters. */
export function Tables({ tables }: { tables: TableSummary[] }) {
  const { shown, size, label } = usePages(tables, TABLES_A_PAGE);
  const winners = useWins(tables);
  const names = useNames();
  return (
    <div class="tables">
      <Heading note={`${t("board.tables", { count: tables.length })} ${label}`} />
      <ul class={size > 4 ? "many" : size > 2 ? "some" : "few"}>
        {shown.map((table) => (
          <li key={table.id} class={table.phase}>
            {SIDES.map((side) => (
              <Chair key={side} table={table} side={side} />
            ))}
          </li>
        ))}
      </ul>
      <Fit most={2.2} least={0.8} content={winners} look="middle commentary">
        <div aria-live="polite">
          {winners && (
            <p class="verdict" key={winners.join()}>
              <Icon name="crown" /> {t("story.winner", { name: names(winners) })}
            </p>
          )}
        </div>
      </Fit>
    </div>
  );
}

function Chair({ table, side }: { table: TableSummary; side: SideIndex }) {
  const { players, bowl, open, boxes } = table.sides[side];
  const name = usePagedNames(players, 60);
  const mark = table.winner === side ? "crown" : table.to_move === side ? "turn" : null;
  return (
    <div class={`chair side-${side} ${table.to_move === side ? "in-turn" : ""}`}>
      <Bowl tiles={bowl} />
      <Fit most={3} least={0.6} content={name + mark} look="middle">
        <b>
          {mark && <Icon name={mark} />} <bdi>{name}</bdi>
        </b>
        {table.to_move === side && <span class="unseen">{t("board.in_turn")}</span>}
      </Fit>
      {table.phase === "playing" ? (
        <p class="meter">
          <span>
            <span style={{ width: `${(100 * open) / boxes}%` }} />
          </span>
          {open}/{boxes}
        </p>
      ) : (
        <p class="meter soft">{t(`phase.${table.phase}`)}</p>
      )}
    </div>
  );
}

/** Each win in turn, for a few seconds, however many come at once. */
function useWins(tables: TableSummary[]): string[] | undefined {
  const won = tables.filter((table) => table.winner !== null);
  const announced = useRef(new Set(won.map((table) => table.id)));
  const [pending, setPending] = useState<string[][]>([]);
  useEffect(() => {
    for (const { id, sides, winner } of won) {
      if (!announced.current.has(id)) setPending((all) => [...all, sides[winner ?? 0].players]);
      announced.current.add(id);
    }
  });
  const [current] = pending;
  useEffect(() => current && play(WIN), [current]);
  const hurry = pending.length > 3;
  useEffect(() => {
    const next = (): void => setPending((all) => all.slice(1));
    const timer = current && setTimeout(next, hurry ? ANNOUNCEMENT_MS / 3 : ANNOUNCEMENT_MS);
    return () => clearTimeout(timer);
  }, [current, hurry]);
  return current;
}
