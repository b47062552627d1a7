/** How components reach the view and send commands. */

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { listOf, t } from "../text/catalogue";
import type { Answer, Connection } from "./connection";
import type { Command, CommandType, View } from "./types";

export const Link = createContext<Connection>(null as never);

export const useLink = (): Connection => useContext(Link);

/** For components that are only drawn once there is a view. */
export const useView = (): View => useLink().view as View;

export function useCan(): (action: CommandType) => boolean {
  const { me } = useView();
  return (action) => me.actions.includes(action);
}

const MOST_NAMES = 3;

export function useNames(): (players: string[]) => string {
  const { players } = useView().party;
  return (ids) => {
    const named = ids.length > MOST_NAMES ? ids.slice(0, MOST_NAMES - 1) : ids;
    const names = named.map((id) => players.find((each) => each.id === id)?.name ?? "…");
    const rest = ids.length - named.length;
    return rest ? `${names.join(", ")} ${t("more", { count: rest })}` : listOf(names);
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
