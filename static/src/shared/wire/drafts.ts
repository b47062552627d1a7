/** All that one person has typed and the server does not have yet. It outlives a reload. */

import { redraw } from "../browser/redraw";
import { recall, remember } from "../browser/storage";
import type { Answer } from "./answer";
import type { Command, View } from "./types";

interface Kept {
  /** What the text was typed for, such as one duel. It is offered for no other. "" is any. */
  scope: string;
  text: string;
  /** The command that saves it, for a text that saves itself. */
  command?: Command | null;
  /** The id of the party that it was typed in, if its command would mean something else in another. */
  party?: string;
}

/** What the drafts need of the connection that saves them. */
interface Owner {
  view: View | null;
  drafts: Drafts;
  send(command: Command): Promise<Answer>;
}

const TYPING_MS = 400;
const RETRY_MS = 2000;
/** The refusals that say nothing against what was sent, so that it is worth sending again. */
export const TEMPORARY: Answer["error"][] = ["offline", "not_saved", "too_fast"];

/** One person's drafts by slot, which is a field's name and then what tells it from others. */
export class Drafts {
  private readonly refusals = new Map<string, Answer>();
  private saving: Promise<unknown> = Promise.resolve();
  private timer: number | undefined;

  constructor(
    private readonly link: Owner,
    private readonly key: string,
  ) {}

  textOf(slot: string, scope: string): string | null {
    const kept = this.all[slot];
    const suits = kept?.scope === scope || !kept?.scope || !scope;
    return suits && typeof kept?.text === "string" ? kept.text : null;
  }

  /** Stores a draft. One that has a command is sent at each `save`, until the server takes it. */
  keep(slot: string, kept: Kept): void {
    remember(this.key, JSON.stringify({ ...this.all, [slot]: kept }));
  }

  forget(slot: string): void {
    const { [slot]: _, ...rest } = this.all;
    this.refusals.delete(slot);
    remember(this.key, Object.keys(rest).length ? JSON.stringify(rest) : null);
  }

  /** Why the server has not taken the text in this slot, if it was asked to and did not. */
  refusalOf(slot: string): Answer | null {
    return (this.all[slot] && this.refusals.get(slot)) ?? null;
  }

  /** The slots of the texts that should be saved and are not yet. */
  get unsaved(): string[] {
    const { all } = this;
    const isDue = ({ command, party }: Partial<Kept> = {}): unknown =>
      command && (!party || party === this.link.view?.party.id);
    return Object.keys(all).filter((slot) => isDue(all[slot] || {}));
  }

  /** Saves every text that saves itself, now. It settles once each has had its answer. */
  save(): Promise<unknown> {
    clearTimeout(this.timer);
    this.saving = this.saving.then(async () => {
      for (const slot of this.unsaved) await this.send(slot);
    });
    return this.saving;
  }

  private async send(slot: string): Promise<void> {
    const { command, text } = this.all[slot] ?? {};
    if (!command || this.link.drafts !== this) return;
    const answer = await this.link.send(command);
    // Stale means that what it was typed for has been deleted.
    const isSettled = answer.ok || answer.error === "stale";
    if (isSettled) this.refusals.delete(slot);
    else this.refusals.set(slot, answer);
    if (isSettled && this.all[slot]?.text === text) this.forget(slot);
    if (TEMPORARY.includes(answer.error)) this.saveSoon(RETRY_MS);
    redraw();
  }

  saveSoon(ms = TYPING_MS): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), ms);
  }

  /** The stored drafts. They are read afresh each time, since another tab may have changed them. */
  private get all(): Record<string, Kept | undefined> {
    try {
      return { ...JSON.parse(recall(this.key) ?? "{}") };
    } catch {
      return {};
    }
  }
}
