/** How components reach the view and send commands. */

import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { listOf, t } from "../text/catalogue";
import type { Answer } from "./answer";
import type { Connection } from "./connection";
import { idsOf } from "./sides";
import type { Command, CommandType, Player, Queries, Side, View } from "./types";

export const Link = createContext<Connection>(null as never);

export const useLink = (): Connection => useContext(Link);

/** The latest view. Use it only in components that are drawn after the first has arrived. */
export const useView = (): View => useLink().view as View;

export function useCan(): (action: CommandType) => boolean {
  const { me } = useView();
  return (action) => me.actions.includes(action);
}

/** The most names that a sentence lists. It is enough for the largest side that a deal makes. */
const MOST_NAMES = 9;

/** Some players, or a side, as a sentence would name them. */
export type Names = (who: string[] | Side) => string;

/** Finds a player, or someone who has left and whom the screen may still name. */
export function usePeople(): (id: string) => Player | undefined {
  const { party, duel, stage } = useView();
  const departed = [duel, stage].flatMap((each) => each?.sides ?? []).flatMap((s) => s.departed);
  const left = [...party.former, ...departed];
  return (id) =>
    party.players.find((each) => each.id === id) ?? left.find((each) => each.id === id);
}

export function useNames(): Names {
  const find = usePeople();
  const nameOf = (id: string): string => find(id)?.name ?? t("someone");
  return (who) => {
    const ids = Array.isArray(who) ? who : idsOf(who);
    const named = ids.length > MOST_NAMES ? ids.slice(0, MOST_NAMES - 1) : ids;
    const rest = ids.length - named.length;
    if (rest) return `${named.map(nameOf).join(", ")} ${t("more", { count: rest })}`;
    return listOf(named.map(nameOf)) || t("someone");
  };
}

export interface Sender {
  send(command: Command): Promise<boolean>;
  /** True while a tap would be lost, or the last one has no answer yet. */
  busy: boolean;
  refusal: Answer | null;
  clear(): void;
}

export function useSender(): Sender {
  const link = useLink();
  const [waiting, setWaiting] = useState(false);
  const [refusal, setRefusal] = useState<Answer | null>(null);
  const busy = waiting || (!link.online && link.view !== null);
  async function send(command: Command): Promise<boolean> {
    if (busy) return false;
    setWaiting(true);
    const answer = await link.send(command);
    setRefusal(answer.ok ? null : answer);
    setWaiting(false);
    return answer.ok;
  }
  return { send, busy, refusal, clear: () => setRefusal(null) };
}

/**
 * The server's latest good answer to a query, which is empty until one comes, and a function that
 * asks again. It also asks after a reconnection, and when the query or anything in `about` changes.
 */
export function useAnswer<Event extends keyof Queries>(
  event: Event,
  query: Queries[Event],
  about: unknown[] = [],
): [Partial<Answer>, () => void] {
  const link = useLink();
  const [answer, setAnswer] = useState<Partial<Answer>>({});
  const ask = (): void => void link.ask(event, query).then((each) => each.ok && setAnswer(each));
  useEffect(ask, [link, link.socket.id, JSON.stringify([query, about])]);
  return [answer, ask];
}
