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

/** The standings to show: the evening's while there is one, and otherwise the party's. */
export function standingsIn({ evening, lobby }: View): Standing[] {
  if (!evening) return lobby?.standings ?? [];
  const scorers = evening.kind.is_ranked ? evening.scores.filter((each) => each.points) : [];
  return scorers.map((each) =>
    evening.is_for_two ? { ...each, points: 0 } : { ...each, wins: 0 },
  );
}

/** The roster, with what the lobby says of each guest. */
export function guestsIn(view: View): Guest[] {
  const lobby = view.lobby ?? NO_NEWS;
  const [ready, busy, gone] = [new Set(lobby.ready), new Set(lobby.busy), new Set(lobby.gone)];
  const standings = new Map(standingsIn(view).map((standing) => [standing.player, standing]));
  const seated = view.party.players.filter((each) => !each.sent_in);
  return seated.map(({ id, name, face }) => ({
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

/** The people at the party: every player but the computer and those who only sent a phrase in. */
export const peopleIn = ({ party }: View): Player[] =>
  party.players.filter((each) => !each.computer && !each.sent_in);

export const headcount = (view: View): number => peopleIn(view).length;

export const useGuests = (): Guest[] => guestsIn(useView());

export const useLobby = (): Lobby => useView().lobby ?? NO_NEWS;

/** The guest whose view this is, or undefined before they have joined. */
export const selfIn = (view: View) => guestsIn(view).find((each) => each.id === view.me.id);

/** Whether there are only two people, for whom "everyone" would be the wrong word. */
export const isJustTwo = (view: View): boolean => headcount(view) <= 2 && !view.party.planned;
