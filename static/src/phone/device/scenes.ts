import { isAtTheAlbum } from "../../shared/evening/words";
import { type Connection, guestsIn, type View } from "../../shared/wire";

/**
 * What a device is showing, as far as privacy goes.
 *
 * - `sheet`: one player's screen, which may hold their secrets.
 * - `common`: a circle's solving or story, which everyone on the device watches together.
 * - `sofa`: a duel between the device's two seats, with both secrets covered.
 * - `album`, `farewell`: a list of one player's own phrases, at which each gets a turn.
 */
export type Scene = "sheet" | "common" | "sofa" | "album" | "farewell";

/** The scene that the party puts a seat in. Only the device knows of the album and the sofa. */
export function sceneOf(view: View): Scene {
  const { me, circle, evening } = view;
  if (isAtTheAlbum(view)) return "farewell";
  if (evening && evening.acts[evening.act] === "tribute") return "common";
  // Those who share a phone solve a circle's phrase and hear its story together.
  return me.circle && ["solving", "story"].includes(circle?.phase ?? "") ? "common" : "sheet";
}

/** Whether a seat has nothing to take part in. */
export const isIdle = ({ me, evening, circle, party }: View): boolean =>
  !(me.duel || evening || circle || party.podium);

/** The two seats of a sofa, in the order of their sides. */
export type Pair = [Connection, Connection];

/**
 * The two seats, if they may share the screen: they are the only players of a duel, or they have
 * asked for the sofa and are between duels. Writing, a moderator's notes and an invitation from
 * someone else are private, and each of them rules it out.
 */
export function pairOf(seats: Connection[], wantsTheSofa: boolean): Pair | null {
  const [own, rival, third] = seats;
  if (!own?.view?.me.id || !rival?.view || third) return null;
  const { view } = own;
  const { me, duel, party } = view;
  if (rival.view.me.duel !== me.duel) return null;
  const ids = [me.id, rival.view.me.id];
  const isInvited = guestsIn(view).some(
    (g) => !ids.includes(g.id) && g.invites && ids.includes(g.invites),
  );
  const isTheirs = me.duel
    ? duel?.sides.every(({ players }) => players.length === 1) &&
      (party.moderated ? /playing|story/ : /theme|playing|story/).test(duel.phase)
    : wantsTheSofa && isIdle(view) && !party.moderated && !isInvited;
  if (!isTheirs) return null;
  return me.duel && me.side === 1 ? [rival, own] : [own, rival];
}
