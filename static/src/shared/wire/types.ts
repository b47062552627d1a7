// Generated from party/views/wire.py and party/room/commands.py. Do not edit it:
// run `python -m party.web.typescript`.

export const FORMATS = ["stage", "tables"] as const;
export type FormatName = (typeof FORMATS)[number];

export const PACES = ["normal", "slow", "untimed"] as const;
export type Pace = (typeof PACES)[number];

export const FIXED = ["nothing", "themes", "interface"] as const;
export type Fixed = (typeof FIXED)[number];

export const OCCASIONS = ["party", "celebration", "team", "class", "two"] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const VOTED_AWARDS = ["funniest", "moving"] as const;
export type VotedAward = (typeof VOTED_AWARDS)[number];

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const PACKS = ["own", "family", "friends", "couples", "children", "colleagues", "music_film", "learners"] as const;
export type Pack = (typeof PACKS)[number];

export const SPECIALS = ["RECEIVE", "CONSONANT", "VOWEL", "LOSE_TURN"] as const;
export type Special = (typeof SPECIALS)[number];

export const REACTIONS = ["applause", "laugh", "wow", "heart"] as const;
export type Reaction = (typeof REACTIONS)[number];

export type SideIndex = 0 | 1;

export interface Prediction {
  guess: string;
  points: number;
}

export interface Claim {
  number: number;
  player: string;
}

export interface InCircle {
  done: boolean;
  typed: string | null;
  wrong: string | null;
  points: number;
  vote: string | null;
}

export interface Chat {
  company: Array<string>;
  subject: string;
  question: Record<string, string> | null;
}

export interface InEvening {
  ahead: string | null;
  ballot: Partial<Record<VotedAward, string>>;
  chat: Chat | null;
}

export interface Keepable {
  id: string;
  text: string;
  kept: boolean;
  theme: string;
  note: string | null;
  waiting: boolean;
  hidden: boolean;
}

export interface Returned {
  item: string;
  kind: "name" | "note" | "phrase" | "theme";
  text: string;
  note: string;
  of: string | null;
}

export interface Me {
  id: string | null;
  actions: Array<CommandType>;
  turn: "due" | "free" | "waiting";
  duel: string | null;
  note: "cancelled" | "circle_empty" | "circle_over" | "declined" | "left" | "out_of_time" | "taken_out" | "teammate_left" | "teammate_removed" | null;
  notes: number;
  predictions: [Prediction | null, Prediction | null];
  claim: Claim | null;
  circle: InCircle | null;
  evening: InEvening | null;
  told: Keepable | null;
  side: SideIndex | null;
  phrase: string | null;
  typed: string | null;
  letters: string;
  near_miss: string | null;
  has_played: boolean;
  sent_back: string | null;
  waiting: Array<"name" | "note" | "phrase" | "theme">;
  returned: Array<Returned>;
  guesses: Array<string>;
  rivals_gone: boolean;
  desk_qr?: Array<string>;
}

export interface Face {
  character: number;
  colour: number;
}

export interface Player {
  id: string;
  name: string;
  face: Face;
  computer?: "en" | "es";
}

export interface Party {
  format: FormatName;
  language: string;
  alphabet: string;
  theme: string | null;
  paused: boolean;
  blank: boolean;
  locked: boolean;
  podium: boolean;
  pace: Pace;
  moderated: boolean;
  fixed: Fixed;
  hold: "company" | "disk" | "host" | "phones" | null;
  call_is_overdue: boolean;
  players: Array<Player>;
  former: Array<Player>;
}

export interface Move {
  side: SideIndex;
  type: "choose" | "concede" | "draw" | "give" | "guess";
  player: string;
  outcome: "conceded" | "consonant" | "discarded" | "granted" | "hit" | "lose_turn" | "miss" | "no_consonants" | "no_effect" | "no_vowels" | "receive" | "right" | "vowel" | "wrong";
  tile?: string;
  letter?: string;
  count?: number;
}

export interface Oracle {
  player: string;
  side: SideIndex;
  points: number;
}

export interface Side {
  players: Array<string>;
  departed: Array<Player>;
  sealed: boolean;
  writer: string | null;
  shared: boolean;
  rematch: boolean;
  walked_off: boolean;
  bowl: number;
  tried: string;
  received: string;
  chosen: string;
  missed: string;
  board: string | null;
  unsolved: string | null;
  typed: string | null;
  tale: Array<string>;
}

export interface Duel {
  id: string;
  phase: "playing" | "story" | "theme" | "waiting" | "writing";
  theme: string | null;
  passed_over: string | null;
  proposer: SideIndex | null;
  mover: string | null;
  suggestions: Array<Record<string, string>>;
  shuffles: number;
  step: number | null;
  turn: SideIndex | null;
  to_move: SideIndex | null;
  pending: "consonant" | "give" | "vowel" | null;
  last_guesses: [boolean, boolean] | null;
  winner: SideIndex | null;
  last: Move | null;
  remark: "no_phrase" | "off_theme" | null;
  computers_cue: "gift" | "hello" | "lost_turn" | "many" | "miss" | "nearly" | "won" | "wrong" | "you_many" | "you_nearly" | "you_won" | "you_wrong" | null;
  teller: SideIndex | null;
  questions: Array<Record<string, string>>;
  asked: number;
  oracles: Array<Oracle>;
  finished: Array<string>;
  sides: [Side, Side];
}

export interface Countdown {
  id: number;
  seconds: number;
  extra: number;
}

export interface Gain {
  player: string;
  points: number;
}

export interface Circle {
  id: string;
  theme: string;
  phase: "solving" | "story" | "voting" | "writing";
  step: number;
  number: number;
  total: number;
  wait: "holder" | "last_call" | "reading" | "vote" | "writing" | null;
  countdown: Countdown | null;
  overtime: boolean;
  calling: Array<string>;
  done: Array<string>;
  turn: string | null;
  solved: Array<string>;
  candidates: Array<string>;
  bowl: number;
  honoree: string | null;
  board: string | null;
  tried: string;
  missed: string;
  pending: "consonant" | "give" | "vowel" | null;
  last: Move | null;
  author: string | null;
  typed: string | null;
  votes: Record<string, Array<string>> | null;
  gains: Array<Gain>;
  questions: Array<Record<string, string>>;
  asked: number;
}

export interface Score {
  place: number;
  player: string;
  points: number;
  wins: number;
  rose: number;
}

export interface Nominee {
  id: string;
  author: string;
  name: string;
  face: Face;
  text: string;
}

export interface Award {
  award: VotedAward | "bluffer" | "champion" | "detective" | "duellist" | "final" | "oracle" | "solver";
  players: Array<string>;
  phrases: Array<Nominee>;
}

export interface Evening {
  id: string;
  occasion: Occasion;
  title: string | null;
  honoree_name: string | null;
  acts: Array<"album" | "awards" | "circle" | "final" | "stage" | "tables">;
  act: number;
  step: "card" | "keeping" | "last_guess" | "playing" | "results" | "stories" | "theme" | "voting" | "writing";
  seconds: number;
  countdown: Countdown | null;
  overtime: boolean;
  calling: Array<string>;
  room_is_waiting: boolean;
  circle_theme: string | null;
  scores: Array<Score>;
  nominees: Array<Nominee>;
  awards: Array<Award>;
}

export interface Album {
  entries: number;
  revision: number;
}

export interface Outline {
  id: string;
  phase: "playing" | "story" | "theme" | "waiting" | "writing";
  sides: [Array<string>, Array<string>];
}

export interface Standing {
  place: number;
  player: string;
  wins: number;
  points: number;
}

export interface Lobby {
  ready: Array<string>;
  busy: Array<string>;
  gone: Array<string>;
  missed_call: Array<string>;
  invites: Record<string, string>;
  queue: Array<Outline>;
  standings: Array<Standing>;
  predicting: [Array<string>, Array<string>];
  all_have_played: boolean;
}

export interface Chair {
  players: Array<string>;
  bowl: number;
  open: number;
  boxes: number;
}

export interface TableSummary {
  id: string;
  phase: "playing" | "story" | "theme" | "waiting" | "writing";
  turn: SideIndex | null;
  to_move: SideIndex | null;
  winner: SideIndex | null;
  sides: [Chair, Chair];
  step: number;
  news: ["all_open" | "lost_turn" | "many_at_once" | "one_to_go" | "won" | "wrong_guess", SideIndex] | null;
}

export interface WifiCode {
  name: string;
  qr: Array<string>;
}

export interface Door {
  code: string;
  address: string;
  reachable: boolean;
  join: string;
  board: string;
  qr: Array<string>;
  wifi: WifiCode | null;
}

export interface PackChoice {
  name: Pack;
  themes: number;
  picked: boolean;
}

export interface Address {
  address: string;
  name: string;
  doubtful: boolean;
}

export interface SavedParty {
  id: string;
  code: string;
  state: "damaged" | "good" | "newer";
  active: number | null;
  players: number;
  title: string | null;
  has_record: boolean;
}

export interface Desk {
  notices: Array<"carried_over" | "damaged" | "not_erased" | "not_saved" | "resumed" | "saved_again">;
  claims: Array<Claim>;
  duels: Array<Outline>;
  awaited: Array<string>;
  long_queue: boolean;
  to_review: number;
  has_record: boolean;
  packs: Array<PackChoice>;
  addresses: Array<Address>;
  picked: string | null;
  party: string;
  parties: Array<SavedParty>;
}

export interface Review {
  item: string;
  kind: "name" | "note" | "phrase" | "theme";
  player: string;
  text: string;
  theme: string | null;
  flagged: boolean;
}

export interface View {
  me: Me;
  party: Party;
  duel: Duel | null;
  stage: Duel | null;
  circle: Circle | null;
  evening: Evening | null;
  album: Album;
  lobby: Lobby | null;
  tables: Array<TableSummary> | null;
  scene: "blank" | "circle" | "duel" | "evening" | "held" | "lobby" | "podium" | "stories" | "tables" | null;
  door: Door;
  desk: Desk | null;
  review: Array<Review> | null;
}

export interface Signal {
  kind: Reaction;
  player: string;
}

export interface PlannedAct {
  kind: "album" | "awards" | "circle" | "final" | "stage" | "tables";
  size: number;
}

export interface AlbumEntry {
  id: string;
  name: string;
  face: Face;
  theme: string;
  text: string;
  note: string | null;
  day: string;
  title: string | null;
  file_name: string;
}

export interface AlbumPage {
  start: number;
  total: number;
  entries: Array<AlbumEntry>;
  pdf: string | null;
}

export interface ListRow {
  id: string;
  line: number;
  title: string;
  questions: Array<string>;
  questions_left_out: number;
  reason: "ambiguous" | "blank" | "encoding" | "header" | "heading" | "no_theme" | "quotes" | "repeat" | "too_long" | "too_many" | "unticked" | null;
  tickable: boolean;
}

export interface ListColumn {
  number: number;
  name: string;
  use: "questions" | "themes" | null;
}

export interface ListPreview {
  rows: Array<ListRow>;
  sheets: Array<string>;
  sheet: string;
  commas: "columns" | "nothing" | "themes" | null;
  header_line: number;
  header: "maybe" | "no" | "yes";
  columns: Array<ListColumn>;
  may_be_comma_list: boolean;
}

export interface Wording {
  title: string;
  questions?: Array<string>;
}

export interface Answer {
  acts?: Array<PlannedAct>;
  box?: number;
  boxes?: string;
  cause?: string;
  character?: string;
  doubt?: "absent" | "repeated" | "uncovered";
  error?: "character" | "digits" | "does_not_fit" | "full" | "internal" | "malformed" | "name_taken" | "no_letters" | "not_allowed" | "not_saved" | "seat_lost" | "stale" | "theme_file" | "too_fast" | "too_long" | "too_short" | "wrong_code";
  expected?: number;
  ideas?: Array<string>;
  left?: number;
  length?: number;
  letter?: string;
  limit?: number;
  line?: number;
  missing?: number;
  ok: boolean;
  packs?: Partial<Record<Pack, Array<string>>>;
  page?: AlbumPage;
  players?: Array<string>;
  preview?: ListPreview;
  seconds?: number;
  starters?: Array<string>;
  suggestion?: string;
  suggestions?: Array<string>;
  text?: string;
  themes?: Array<Wording>;
  titles?: Array<string>;
  told?: Array<Keepable>;
  typed_on?: string;
}

export interface ListChoices {
  sheet?: string | null;
  commas?: "columns" | "nothing" | "themes" | null;
  header?: boolean | null;
  columns?: Array<number> | null;
  ticks?: Record<string, boolean>;
  edits?: Record<string, Wording>;
}

export interface ListUpload {
  data: string;
  name: string;
  choices: ListChoices;
}

export type Command =
  | { type: "join"; name: string }
  | { type: "set_face"; character: number; colour: number }
  | { type: "ready"; ready: boolean }
  | { type: "propose"; duel: string; theme: string }
  | { type: "shuffle"; duel: string; shuffles: number }
  | { type: "accept"; duel: string; theme: string }
  | { type: "write"; duel: string; phrase: string }
  | { type: "unseal"; duel: string }
  | { type: "draw"; duel: string; step: number }
  | { type: "choose"; duel: string; step: number; letter: string }
  | { type: "give"; duel: string; step: number; letter: string }
  | { type: "guess"; duel: string; step: number; text: string }
  | { type: "concede"; duel: string; granted?: string | null }
  | { type: "next_story"; duel: string; teller: number }
  | { type: "next_question"; duel: string; asked: number }
  | { type: "finish"; duel: string }
  | { type: "rematch"; duel: string }
  | { type: "leave"; duel: string }
  | { type: "begin"; duel: string }
  | { type: "share"; duel: string; shared: boolean }
  | { type: "predict"; duel: string; side: 0 | 1; text: string }
  | { type: "invite"; player: string | null }
  | { type: "decline"; player: string }
  | { type: "challenge"; level: Level; language?: string | null }
  | { type: "remark"; duel: string; remark: "no_phrase" | "off_theme" | null; tale?: Array<string> }
  | { type: "quit" }
  | { type: "claim"; player: string }
  | { type: "withdraw_claim" }
  | { type: "circle_write"; circle: string; phrase: string }
  | { type: "circle_pass"; circle: string }
  | { type: "circle_draw"; circle: string; step: number }
  | { type: "circle_choose"; circle: string; step: number; letter: string }
  | { type: "circle_guess"; circle: string; number: number; text: string }
  | { type: "circle_vote"; circle: string; number: number; player: string }
  | { type: "circle_question"; circle: string; number: number; asked: number }
  | { type: "circle_next"; circle: string; number: number; phase: "solving" | "story" | "voting" | "writing" }
  | { type: "open_circle"; theme: string; phrases?: number | null }
  | { type: "close_circle"; circle: string }
  | { type: "set_pace"; pace: Pace }
  | { type: "start_evening"; occasion: Occasion; minutes: number; title?: string | null; honoree?: string | null; honoree_name?: string | null; pack?: "A2" | "B1" | "couples" | "friends" | null }
  | { type: "next_act"; act: number }
  | { type: "next_step"; act: number; step: "card" | "keeping" | "last_guess" | "playing" | "results" | "stories" | "theme" | "voting" | "writing" }
  | { type: "add_time"; act: number; seconds: number }
  | { type: "stop_evening" }
  | { type: "go_on"; calling?: Array<string> | null }
  | { type: "write_ahead"; phrase: string }
  | { type: "change_subject"; subject: string }
  | { type: "award_vote"; award: VotedAward; told: string }
  | { type: "keep"; told: string; kept: boolean; note?: string | null }
  | { type: "configure"; format: FormatName }
  | { type: "set_language"; language: string }
  | { type: "fix_language"; fixed: Fixed }
  | { type: "moderate"; moderated: boolean }
  | { type: "allow"; items: Array<string> }
  | { type: "send_back"; item: string; note: string }
  | { type: "pair"; sides: [Array<string>, Array<string>] }
  | { type: "fill_table"; players: Array<string>; level: Level }
  | { type: "deal"; size: 1 | 2 | 3 | 4 | 5 | 6 }
  | { type: "set_theme"; theme: string | null }
  | { type: "packs"; packs: Array<string> }
  | { type: "add_themes"; themes: Array<Wording> }
  | { type: "remove_theme"; theme: string }
  | { type: "clear_themes" }
  | { type: "rename"; player: string; name: string }
  | { type: "remove"; player: string }
  | { type: "cancel"; duel: string }
  | { type: "end_round" }
  | { type: "end_stories" }
  | { type: "pause"; paused: boolean }
  | { type: "blank"; blank: boolean }
  | { type: "lock"; locked: boolean }
  | { type: "podium"; podium: boolean }
  | { type: "approve"; claim: number }
  | { type: "deny"; claim: number }
  | { type: "address"; address: string | null }
  | { type: "wifi"; name: string; password: string; hidden?: boolean }
  | { type: "new_party"; party: string }
  | { type: "reopen"; party: string }
  | { type: "erase"; party: string }
  | { type: "dismiss"; party: string };

export type CommandType = Command["type"];

export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

export interface Queries {
  preview: { text: string; board?: string | null; typed_on?: string | null; tried?: string; wrong?: Array<string> };
  themes: { language: string; all?: boolean };
  ideas: { language: string; all?: boolean };
  starters: { theme: string };
  time_left: { of?: "circle" | "evening" };
  programme: { occasion: Occasion; minutes: number };
  told: Record<string, never>;
  album: { start: number; count: number; first?: string | null; tonight?: boolean };
  own_themes: Record<string, never>;
  shut_down: Record<string, never>;
  signal: { kind: Reaction };
  attend: { tokens: Array<string> };
}
