/** The mood that a face shows for each event of the game. */

import type { Duel, Guest, Move, Reaction, SideIndex } from "../wire";
import type { Mood } from "./drawing";

const AFTER: Partial<Record<Move["outcome"], Mood>> = {
  hit: "happy",
  miss: "sad",
  wrong: "sad",
  lose_turn: "sad",
};

export const OF_A_REACTION: Record<Reaction, Mood> = {
  applause: "happy",
  laugh: "happy",
  wow: "surprised",
  heart: "loving",
};

export const moodAfter = (move: Move): Mood => AFTER[move.outcome] ?? "surprised";

export const moodOf = ({ gone, ready }: Guest): Mood =>
  gone ? "asleep" : ready ? "happy" : "calm";

export function moodIn(duel: Duel, side: SideIndex): Mood {
  const { phase, last, teller } = duel;
  if (phase === "story") return teller === null || teller === side ? "happy" : "loving";
  if (phase !== "playing") return duel.sides[side].sealed ? "happy" : "thinking";
  // A gift is the receiver's good news.
  if (last?.type === "give") return last.side === side ? "calm" : "happy";
  if (last?.side === side) return moodAfter(last);
  return duel.to_move === side ? "thinking" : "calm";
}
