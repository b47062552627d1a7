import { foundIn, moveInWords, question } from "../duel/words";
import { t } from "../text/catalogue";
import { type Circle, guestsIn, type Move, type Names, type View } from "../wire";

/** Which phrase the circle is on, as in "Frase 2 de 5". */
export const progressOf = ({ number, total }: Circle): string =>
  number ? t("circle.number", { number, total }) : t("circle");

/** Who has the bowl, as in "Saca Ana", or "" while nobody has it. */
export const holderLine = ({ turn, pending }: Circle, names: Names): string =>
  turn ? t(pending ? "circle.chooser" : "circle.holder", { name: names([turn]) }) : "";

/** Says what a tile did in a circle, where none costs the turn and a gift names its letter. */
export function tileInWords(last: Move, names: Names, reader?: string | null): string {
  if (last.outcome === "lose_turn" || last.outcome === "discarded") return t("circle.another_tile");
  if (last.outcome !== "receive") return moveInWords(last, names, reader);
  return t("circle.gift", {
    letter: last.letter,
    found: foundIn(last),
  });
}

/** Names the phrase's author, as in "¡Es de Ana!" */
export const authorLine = ({ author }: Circle, names: Names): string =>
  author ? t("circle.it_was", { name: names([author]) }) : t("circle.unnamed");

/** What stands with a story: the lines that were sent in with it, or a question for its teller. */
export function promptOf(circle: Circle): string {
  if (circle.lines || circle.sent_in) return circle.lines ?? t("circle.sent_in.no_lines");
  if (isOwnWords(circle)) return t("circle.own_words.question");
  return question(circle, circle.is_about_photos ? "circle.photos.questions" : undefined);
}

/** Whether the phrase being told is the guest of honour's own, which is not on the theme. */
export const isOwnWords = ({ author, honoree, is_about_photos }: Circle): boolean =>
  author !== null && author === honoree && !is_about_photos;

/** Those whom the circle counts, whether or not their phones are awake. */
export function presentIn(view: View) {
  const missing = new Set(view.lobby?.missed_call);
  return guestsIn(view).filter((each) => !each.busy && !missing.has(each.id));
}

/** How many of those present are in a list of the circle's: "9 de 14". */
export function tally(view: View, ids: string[]): { count: number; total: number } {
  const [here, listed] = [presentIn(view), new Set(ids)];
  return { count: here.filter((each) => listed.has(each.id)).length, total: here.length };
}
