/** The plan as the host is typing it. All that the server accepts is saved there at once. */

import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";
import type { Answer, Connection } from "../wire/connection";
import type { Plan, Programme, SentIn } from "../wire/types";

/** The one phrase that is open for typing, and what the saved plan has in its place. */
export interface Entry {
  /** Tells it from one that is opened later. */
  key: number;
  now: SentIn;
  was: SentIn | null;
}

/** Only changes are held here, so that they undo nothing that was saved from another screen. */
interface Unsaved {
  edits: Partial<Plan>;
  entry: Entry | null;
}

const TYPING_MS = 400;
const KEY = "plan";

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

const isFor = ({ name, phrase }: SentIn, entry: Entry | null): boolean =>
  isSame([name, phrase], [entry?.was?.name, entry?.was?.phrase]);

export const isBlank = ({ name, phrase, note, photo, voice }: SentIn): boolean =>
  ![name, phrase, note, photo, voice].join("").trim();

function recalled(): Unsaved {
  try {
    const { edits, entry } = JSON.parse(recall(KEY) ?? "");
    return { edits: { ...edits }, entry: entry?.now ? entry : null };
  } catch {
    return { edits: {}, entry: null };
  }
}

export class PlanDraft {
  /** Null until the server has answered. */
  programme: Programme | null = null;
  /** A refusal for each field that could not be saved. */
  problems: Answer[] = [];
  private saved: Plan | null = null;
  private unsaved = recalled();
  private queue: Promise<unknown> = Promise.resolve();
  private timer: number | undefined;

  constructor(
    private readonly link: Connection,
    /** What a host who has saved nothing starts from. */
    private usual: Plan,
  ) {}

  /** It outlives its dialog, since an upload may. What it knew of the server is old by now. */
  reopen(usual: Plan): void {
    [this.usual, this.programme, this.unsaved] = [usual, null, recalled()];
  }

  get plan(): Plan {
    return { ...this.base, ...this.unsaved.edits };
  }

  get entry(): Entry | null {
    return this.unsaved.entry;
  }

  /** Where the open phrase stands among those that were sent in. A new one is last. */
  get place(): number {
    const { sent_in } = this.plan;
    const found = sent_in.findIndex((each) => isFor(each, this.entry));
    return found < 0 ? sent_in.length : found;
  }

  problemWith(field: keyof Plan, part?: string): Answer | null {
    return this.problems.find((each) => each.field === field && each.part === part) ?? null;
  }

  edit(edits: Partial<Plan>): void {
    this.change({ edits: { ...this.unsaved.edits, ...edits } });
  }

  /** Opens a phrase, changes the open one, or with null closes it. */
  type(entry: Entry | null): void {
    this.change({ entry });
  }

  /** An upload belongs to the phrase that it was chosen for, even if that has been closed since. */
  attach(to: Entry, media: Partial<SentIn>): void {
    const { entry } = this;
    if (entry?.key === to.key) this.type({ ...entry, now: { ...entry.now, ...media } });
    else
      this.edit({ sent_in: this.plan.sent_in.map((s) => (isFor(s, to) ? { ...s, ...media } : s)) });
  }

  /** Catches up with the server, and saves what is unsaved. True if nothing was refused. */
  sync({ evenIfUntouched = false } = {}): Promise<boolean> {
    clearTimeout(this.timer);
    const turn = this.queue.then(async () => {
      const isReached = await this.load();
      if (isReached) await this.save(evenIfUntouched);
      const { programme } = await this.link.ask("programme", this.sendable(this.base));
      this.programme = programme ?? this.programme;
      redraw();
      return isReached && this.problems.length === 0;
    });
    this.queue = turn;
    return turn;
  }

  forget(): void {
    clearTimeout(this.timer);
    this.keep({ edits: {}, entry: null });
  }

  private get base(): Plan {
    return this.saved ?? this.usual;
  }

  private change(unsaved: Partial<Unsaved>): void {
    this.keep(unsaved);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), TYPING_MS);
    redraw();
  }

  private keep(unsaved: Partial<Unsaved>): void {
    this.unsaved = { ...this.unsaved, ...unsaved };
    remember(KEY, JSON.stringify(this.unsaved));
  }

  private async load(): Promise<boolean> {
    const answer = await this.link.ask("plan", {});
    if (answer.ok) this.saved = answer.plan ?? null;
    else this.problems = [answer];
    // One that was left open may have been played or discarded since.
    const { entry } = this;
    const isGone = !this.plan.sent_in.some((each) => isFor(each, entry));
    if (answer.ok && entry && isSame(entry.now, entry.was) && isGone) this.keep({ entry: null });
    return answer.ok;
  }

  /** A field that is refused stays as it was saved, and holds up no other. */
  private async save(evenIfUntouched: boolean): Promise<void> {
    const [{ edits, entry }, { place }] = [this.unsaved, this];
    const changes = { ...edits };
    if (entry && (entry.was ? !isSame(entry.now, entry.was) : !isBlank(entry.now))) {
      changes.sent_in = [...this.plan.sent_in];
      changes.sent_in[place] = entry.now;
    }
    const problems: Answer[] = [];
    while (Object.keys(changes).length > 0 || (evenIfUntouched && !this.saved)) {
      const plan = this.sendable({ ...this.base, ...changes });
      const answer = await this.link.send({ type: "plan_evening", ...plan });
      if (answer.ok && (await this.load())) {
        this.settle(changes, place);
        break;
      }
      problems.push(answer.ok ? (this.problems[0] as Answer) : answer);
      if (!answer.field || !(answer.field in changes)) break;
      delete changes[answer.field as keyof Plan];
    }
    this.problems = problems;
  }

  /** Lets go of what has been saved, unless it has been typed over since. */
  private settle(changes: Partial<Plan>, place: number): void {
    const { edits, entry } = this.unsaved;
    const isSaved = ([name, value]: [string, unknown]) => changes[name as keyof Plan] === value;
    const rest = Object.entries(edits).filter((each) => !isSaved(each));
    const was = changes.sent_in && this.base.sent_in[place];
    this.keep({ edits: Object.fromEntries(rest), entry: entry && was ? { ...entry, was } : entry });
  }

  /** The server finds the guest of honour by name, now or when they arrive. */
  private sendable(plan: Plan): Plan {
    return { ...plan, honoree: null };
  }
}
