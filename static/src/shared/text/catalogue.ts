import type Spanish from "../../../../party/locales/es.json";
import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";
import { LANGUAGES, type Language } from "../wire/types";

export type Key = keyof typeof Spanish;
export type Values = Record<string, string | number | undefined | null>;

const catalogues: Record<Language, Record<string, string>> = JSON.parse(
  document.getElementById("text")?.textContent ?? "{}",
);
const isLanguage = (text: string | null): text is Language => LANGUAGES.includes(text as Language);

let chosen = recall("language");
let ofTheParty = document.documentElement.lang as Language;

/** The language that this device chose, else the party's. */
export const language = (): Language => (isLanguage(chosen) ? chosen : ofTheParty);

export function chooseLanguage(next: Language): void {
  chosen = next;
  remember("language", next);
  followParty(ofTheParty);
  redraw();
}

export function followParty(party: Language): void {
  ofTheParty = party;
  document.documentElement.lang = language();
}

export const hasText = (key: string): key is Key => key in catalogues[language()];

/** A line of the catalogue. With a `count` of one, a key's `.one` form is used if it has one. */
export function t(key: Key, values: Values = {}): string {
  const catalogue = catalogues[language()];
  const line = (values.count === 1 && catalogue[`${key}.one`]) || catalogue[key] || key;
  return line.replace(/{(\w+)}/g, (_, name: string) => String(values[name] ?? ""));
}

/** "Ana, Luis y Eva". */
export function listOf(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  if (items.length < 2) return last;
  const key = /^h?[ií](?![aeou])/i.test(last) ? "list.before_i" : "list.and";
  return t(key, { rest: items.slice(0, -1).join(", "), last });
}

followParty(ofTheParty);
