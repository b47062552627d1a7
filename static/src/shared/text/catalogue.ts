import type Spanish from "../../../../party/locales/es.json";
import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";
import type { Party } from "../wire/types";

export type Key = keyof typeof Spanish;
export type Values = Record<string, string | number | undefined | null>;
type Catalogue = Record<string, string>;

interface Shell {
  /** The one language that the page came with. */
  text: Catalogue;
  languages: Record<string, { name: string; switch: string }>;
  /** The party's Spanish, with tú or with vos, which every Spanish page is in. */
  spanish: string;
  /** Whether to use the party's language. False if the browser prefers one that we have. */
  followsParty: boolean;
}

const shell: Shell = JSON.parse(document.getElementById("text")?.textContent ?? "{}");
const root = document.documentElement;
const page = root.classList[0];
const loaded = new Map([[root.lang, shell.text]]);
let current = root.lang;
let { spanish } = shell;
const own = current;
let wanted = current;
let ofTheParty = current;
let fixed: Party["fixed"] = "nothing";

export const LANGUAGES = shell.languages;

/** A language without its region, as "es" is to "es-AR". */
export const baseOf = (tag: string): string => tag.split("-")[0] as string;

/** The languages that a device chooses among. Which Spanish is the party's to say. */
export const CHOICES = Object.keys(LANGUAGES).filter((each) => each === baseOf(each));

let chosen = CHOICES.find((each) => each === recall("language"));

/** The language that this device chose, else its browser's, else the party's. */
export const language = (): string => current;

/** Fetches a language if it must, and draws the page in it. Offline, the page stays as it is. */
async function turnTo(asked: string): Promise<void> {
  const next = baseOf(asked) === "es" ? spanish : asked;
  if (next === wanted) return;
  wanted = next;
  try {
    if (!loaded.has(next))
      loaded.set(next, await (await fetch(`/text/${page}/${next}.json`)).json());
  } catch {
    // So that the next view asks for it again.
    if (wanted === next) wanted = current;
    return;
  }
  if (wanted !== next || current === next) return;
  current = root.lang = next;
  redraw();
}

/** Settles once the page has the text that it should open with. */
export const textReady = turnTo(chosen ?? current);

export function chooseLanguage(next: string): void {
  chosen = next;
  remember("language", next);
  turnTo(next);
}

export function followParty(party: Party): void {
  fixed = party.fixed;
  ofTheParty = party.language;
  spanish = party.spanish ?? "es";
  turnTo(isLanguageFixed() ? ofTheParty : (chosen ?? (shell.followsParty ? ofTheParty : own)));
}

/** Whether the host has fixed this page's language. The desk's is never fixed. */
export const isLanguageFixed = (): boolean => fixed === "interface" && page !== "host";

export const themeLanguage = (): string => (fixed === "nothing" ? current : ofTheParty);

/** A theme's text in that language, or else in the first that it has. */
export const inThemeLanguage = (text: Record<string, string>): string =>
  text[themeLanguage()] ?? Object.values(text)[0] ?? "";

const catalogue = (): Catalogue => loaded.get(current) as Catalogue;

export const hasText = (key: string): key is Key => key in catalogue();

/** A line of the catalogue. With a `count` of one, a key's `.one` form is used if it has one. */
export function t(key: Key, values: Values = {}): string {
  // Each page is sent only its own part of the catalogue. The browser tests fail on this complaint.
  if (!hasText(key)) console.error(`This page has no text for ${key}`);
  const lines = catalogue();
  const line = (values.count === 1 && lines[`${key}.one`]) || lines[key] || key;
  return line.replace(/{(\w+)}/g, (_, name: string) => String(values[name] ?? ""));
}

/** An entry of the catalogue that is a list, an item a line. */
export const linesOf = (key: Key): string[] => t(key).split("\n");

/** Joins items as a sentence would, as in "Ana, Luis y Eva". */
export function listOf(items: string[]): string {
  const last = items[items.length - 1] ?? "";
  if (items.length < 2) return last;
  const key = /^h?[ií](?![aeou])/i.test(last) ? "list.before_i" : "list.and";
  return t(key, { rest: items.slice(0, -1).join(", "), last });
}

/** A day in the page's language. A string is an ISO date, and a number is seconds since 1970. */
export function dayInWords(day: string | number, month: "long" | "short" = "long"): string {
  const date = new Date(typeof day === "string" ? `${day}T12:00` : day * 1000);
  return date.toLocaleDateString(current, { day: "numeric", month, year: "numeric" });
}
