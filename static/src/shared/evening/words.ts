import { t } from "../text/catalogue";
import type { ActKind, Award, Evening, Programme, View } from "../wire";

/** What people call an act. For them, the circle about the shoebox is a kind of its own. */
type Act = ActKind | "photos";

export const kindOf = ({ acts, act }: Evening): ActKind => acts[act] ?? "album";

/** Whether the evening has reached its last act, the album. */
export const isOver = (evening: Evening): boolean => kindOf(evening) === "album";

/** Whether the party is at its close: the podium, or an evening's album. */
export const isAtTheAlbum = ({ party, evening }: View): boolean =>
  party.podium || (evening !== null && isOver(evening));

/** The way to play that this act's card shows an example of, if it is the first of its kind. */
export function taughtBy(evening: Evening): "duel" | "circle" | "quick" | null {
  const kind = kindOf(evening);
  if (!evening.teaches) return null;
  return kind === "circle" || kind === "quick" ? kind : "duel";
}

export function titleOf({ title, honoree_name: name, occasion }: Evening): string {
  return title ?? (name ? t("evening.in_honour", { name }) : t(`evening.occasion.${occasion}`));
}

/** An act's name, with its round if there are several, as in "Duelos · ronda 2". */
export function actName(acts: Act[], index: number): string {
  const kind = acts[index] ?? "album";
  const name = t(`evening.act.${kind}`);
  const alike = (each: Act): boolean => each === kind;
  if (acts.filter(alike).length === 1) return name;
  return t("evening.round", { name, number: acts.slice(0, index + 1).filter(alike).length });
}

export const actsOf = ({ acts, photo_round }: Evening): Act[] =>
  acts.map((kind, at) => (at === photo_round ? "photos" : kind));

export const plannedActs = ({ acts }: Programme): Act[] =>
  acts.map(({ kind, is_about_photos }) => (is_about_photos ? "photos" : kind));

export const currentActName = (evening: Evening): string => actName(actsOf(evening), evening.act);

export const aboutTheAct = (evening: Evening): string =>
  t(`evening.about.${actsOf(evening)[evening.act] ?? "album"}`, { name: evening.honoree_name });

/** Where the evening stands, as in "Parte 2 de 5 · El círculo". The album is not counted. */
export function partOf(evening: Evening): string {
  const { acts, act } = evening;
  if (isOver(evening)) return t("evening.act.album");
  const name = currentActName(evening);
  return evening.is_for_two
    ? name
    : t("evening.part", { number: act + 1, total: acts.length - 1, name });
}

/** The scores to show between acts: the first five places, so that nobody is shown to be last. */
export function leadersOf(evening: Evening) {
  // The awards would be spoilt by the final score.
  if (!evening.kind.is_ranked || kindOf(evening) === "awards") return [];
  return evening.scores.filter((each) => each.points > 0 && each.place <= 5);
}

/** Who won an award. The author of a phrase keeps their name even if they have left. */
export const winnersOf = (award: Award, names: (players: string[]) => string): string[] =>
  award.phrases.length
    ? award.phrases.map((each) => each.name)
    : award.players.map((id) => names([id]));

/** Whether the TV is dressed up for the evening's close, and shows no code and no score. */
export const isFestive = (evening: Evening | null): boolean =>
  evening?.is_closing === true && evening.kind.closing_look === "festive";
