import { isForTwo } from "../evening/words";
import { useView } from "./hooks";
import type { Lobby, Player, Standing, View } from "./types";

export interface Guest extends Player {
  ready: boolean;
  busy: boolean;
  gone: boolean;
  invites: string | undefined;
  standing: Standing | undefined;
}

const NO_NEWS: Lobby = {
  ready: [],
  busy: [],
  gone: [],
  missed_call: [],
  invites: {},
  queue: [],
  standings: [],
  predicting: [[], []],
  all_have_played: false,
};

/** An evening has one score of its own, which takes the place of the party's while it lasts. */
export function standingsIn({ evening, lobby }: View): Standing[] {
  if (!evening) return lobby?.standings ?? [];
  const scorers = evening.scores.filter((each) => each.points);
  return scorers.map((each) => (isForTwo(evening) ? { ...each, points: 0 } : { ...each, wins: 0 }));
}

/** The roster, with what the lobby says of each guest. */
export function guestsIn(view: View): Guest[] {
  const lobby = view.lobby ?? NO_NEWS;
  const [ready, busy, gone] = [new Set(lobby.ready), new Set(lobby.busy), new Set(lobby.gone)];
  const standings = new Map(standingsIn(view).map((standing) => [standing.player, standing]));
  return view.party.players.map(({ id, name, face }) => ({
    id,
    name,
    face,
    ready: ready.has(id),
    busy: busy.has(id),
    gone: gone.has(id),
    invites: lobby.invites[id],
    standing: standings.get(id),
  }));
}

/** How many are at the party, which the computer never is. */
export const headcount = ({ party }: View): number =>
  party.players.filter((each) => !each.computer).length;

export const useGuests = (): Guest[] => guestsIn(useView());

export const useLobby = (): Lobby => useView().lobby ?? NO_NEWS;
