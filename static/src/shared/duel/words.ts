/** A duel in words: its commentary, its result and the questions for its stories. */

import { hasText, inThemeLanguage, type Key, linesOf, t } from "../text/catalogue";
import { numberWord } from "../text/spoken";
import { type Duel, type Move, type Names, type Outline, other, type SideIndex } from "../wire";

/** What has just happened: "Ana saca la R: hay tres", or to Ana, "Sacaste la R". */
export function commentary(duel: Duel, names: Names, reader?: string | null): string {
  const { last } = duel;
  const first = duel.sides[duel.turn ?? 0];
  if (!last) return t("move.lot", { name: names(first), count: first.players.length });
  return moveInWords(last, names, reader);
}

export function moveInWords(last: Move, names: Names, reader?: string | null): string {
  const own = `phone.you.${last.type}.${last.outcome}`;
  // Not every kind of move can have every outcome, which the types do not know.
  const told = `move.${last.type}.${last.outcome}` as Key;
  return t(last.player === reader && hasText(own) ? own : told, {
    name: names([last.player]),
    letter: last.letter,
    found: foundIn(last),
  });
}

/** How many boxes a move opened, as in "hay tres". */
export const foundIn = ({ count = 0 }: Move): string =>
  t("move.found", { count, number: numberWord("numbers", count) });

/** Names a duel by its sides, as in "Ana contra Luis". */
export const versus = ([first, second]: Outline["sides"], names: Names): string =>
  t("versus", { first: names(first), second: names(second) });

export function verdict(duel: Duel, names: Names): string {
  if (duel.winner === null) return t("story.no_winner");
  return t("story.winner", { name: names(duel.sides[duel.winner]) });
}

/** The sides that have a phrase to show in the stories, the teller's first. */
export function storiesOf({ teller, sides }: Duel): SideIndex[] {
  const first = teller ?? 0;
  return [first, other(first)].filter((side) => !sides[side].walked_off);
}

/** How a duel was won, if not by a guess. */
export function concession({ last, sides }: Duel, names: Names): string {
  if (last?.type !== "concede") return "";
  const side = sides[last.side];
  const how = side.walked_off ? "walked_off" : last.outcome === "granted" ? "granted" : "conceded";
  return t(`story.${how}`, { name: names(side) });
}

/** The question for whoever is telling: the theme's own first, then some that suit any phrase. */
export function question(
  { questions, asked }: Pick<Duel, "questions" | "asked">,
  stock: Key = "story.questions",
): string {
  const all = [...questions.map(inThemeLanguage), ...linesOf(stock)];
  return all[asked % all.length] ?? "";
}
