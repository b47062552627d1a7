/** The shapes that the server sends and takes. docs/protocol.md describes them. */

export type Language = "es" | "en";
export type Translated = Record<Language, string>;
export type Phase = "theme" | "writing" | "waiting" | "playing" | "story";
export type SideIndex = 0 | 1;
export const SIDES: SideIndex[] = [0, 1];
export const other = (side: SideIndex): SideIndex => (side === 0 ? 1 : 0);

export interface Me {
  id: string | null;
  side: SideIndex | null;
  phrase: string | null;
  typed: string | null;
  actions: string[];
  letters: string;
  duel: string | null;
  guesses: string[];
  rivals_gone: boolean;
  note: "left" | "cancelled" | "declined" | null;
  predictions: ({ guess: string; points: number } | null)[];
  claim: Claim | null;
  desk_qr?: string[];
}

export interface Claim {
  number: number;
  player: string;
}

export const LEVELS = ["easy", "normal", "hard"] as const;

export interface Player {
  id: string;
  name: string;
}

export interface Standing {
  place: number;
  player: string;
  wins: number;
  points: number;
}

export interface Party {
  format: "stage" | "tables";
  language: Language;
  theme: string | null;
  paused: boolean;
  blank: boolean;
  locked: boolean;
  podium: boolean;
  players: Player[];
}

export interface Lobby {
  ready: string[];
  busy: string[];
  gone: string[];
  invites: Record<string, string>;
  queue: Queued[];
  standings: Standing[];
}

export interface Move {
  side: SideIndex;
  type: "draw" | "choose" | "give" | "guess" | "concede";
  player: string;
  outcome: string;
  tile?: string;
  letter?: string;
  count?: number;
}

export interface Side {
  players: string[];
  sealed: boolean;
  writer: string | null;
  shared: boolean;
  rematch: boolean;
  bowl: number;
  tried: string;
  received: string;
  chosen: string;
  missed: string;
  board: string | null;
  typed: string | null;
  tale: string[];
}

export interface Duel {
  id: string;
  phase: Phase;
  theme: string | null;
  proposer: SideIndex | null;
  mover: string | null;
  suggestions: Translated[];
  shuffles: number;
  step: number | null;
  turn: SideIndex | null;
  pending: "give" | "consonant" | "vowel" | null;
  winner: SideIndex | null;
  last: Move | null;
  remark: "no_phrase" | "off_theme" | null;
  teller: SideIndex | null;
  questions: Translated[];
  asked: number;
  oracles: { player: string; side: SideIndex; points: number }[];
  finished: string[];
  sides: [Side, Side];
}

export interface Queued {
  id: string;
  phase: Phase;
  sides: [string[], string[]];
}

interface Chair {
  players: string[];
  bowl: number;
  open: number;
  boxes: number;
}

export interface TableSummary {
  id: string;
  phase: Phase;
  turn: SideIndex | null;
  winner: SideIndex | null;
  sides: [Chair, Chair];
}

export const REACTIONS = ["applause", "laugh", "wow", "heart"] as const;

export interface Signal {
  kind: (typeof REACTIONS)[number];
  player: string;
}

export interface Door {
  code: string;
  address: string;
  join: string;
  board: string;
  reachable: boolean;
  qr: string[];
  wifi: { name: string; qr: string[] } | null;
}

export interface Kept {
  id: string;
  code: string;
  state: "good" | "damaged" | "newer";
  active: number | null;
  players: number;
}

export interface Desk {
  notices: string[];
  claims: Claim[];
  duels: Queued[];
  long_queue: boolean;
  packs: { name: string; themes: number; picked: boolean }[];
  addresses: { address: string; name: string }[];
  picked: string | null;
  party: string;
  parties: Kept[];
}

export interface View {
  me: Me;
  party: Party;
  duel: Duel | null;
  stage: Duel | null;
  tables: TableSummary[] | null;
  /** Null for a player whose own duel is being prepared or played. */
  lobby: Lobby | null;
  door: Door;
  desk: Desk | null;
}

export interface Command {
  type: string;
  [field: string]: unknown;
}

export interface Answer {
  ok: boolean;
  error?: string;
  suggestion?: string;
  character?: string;
  cause?: string;
  length?: number;
  limit?: number;
  boxes?: string;
  text?: string;
  left?: number;
}
