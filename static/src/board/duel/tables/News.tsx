import { useEffect, useRef, useState } from "preact/hooks";
import { useTimeout } from "../../../shared/browser/timers";
import { Faces, type Mood } from "../../../shared/faces";
import { Fit } from "../../../shared/layout/Fit";
import { play, WIN } from "../../../shared/sound";
import { t } from "../../../shared/text/catalogue";
import { type TableSummary, useNames } from "../../../shared/wire";

type Kind = NonNullable<TableSummary["news"]>[0];

interface Item {
  table: string;
  kind: Kind;
  players: string[];
}

const ITEM_MS = 4000;

export const MOODS: Record<Kind, Mood> = {
  won: "happy",
  all_open: "happy",
  many_at_once: "happy",
  one_to_go: "surprised",
  wrong_guess: "sad",
  lost_turn: "sad",
};

/** What is happening at the tables, in words that give no letter away. */
export function News({ tables }: { tables: TableSummary[] }) {
  const item = useItem(tables);
  const names = useNames();
  const line = item && t(`board.news.${item.kind}`, { name: names(item.players) });
  return (
    <Fit most={2.4} least={0.8} look="commentary">
      <div aria-live="polite">
        {item && (
          <p class={item.kind === "won" ? "verdict" : ""} key={line}>
            <Faces of={item.players} mood={MOODS[item.kind]} />
            {line}
          </p>
        )}
      </div>
    </Fit>
  );
}

/** The item of news to show now. Wins queue up, and any other item gives way to a newer one. */
function useItem(tables: TableSummary[]): Item | undefined {
  const steps = useRef(new Map(tables.map(({ id, step }) => [id, step])));
  const [pending, setPending] = useState<Item[]>([]);
  useEffect(() => {
    for (const { id, step, news, sides } of tables) {
      if (news && step !== steps.current.get(id)) {
        const item = { table: id, kind: news[0], players: sides[news[1]].players };
        setPending((all) => withItem(all, item));
      }
      steps.current.set(id, step);
    }
  }, [tables]);
  const [current] = pending;
  useEffect(() => {
    if (current?.kind === "won") play(WIN);
  }, [current]);
  const hurry = pending.length > 3;
  const next = (): void => setPending((all) => all.filter((each) => each !== current));
  useTimeout(next, current ? ITEM_MS / (hurry ? 3 : 1) : null, [current]);
  return current;
}

function withItem(pending: Item[], item: Item): Item[] {
  const stillNews = (each: Item, place: number): boolean =>
    each.kind === "won" || (place === 0 && item.kind !== "won" && each.table !== item.table);
  return [...pending.filter(stillNews), item];
}
