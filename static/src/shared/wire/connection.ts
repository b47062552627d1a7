import { io, type Socket } from "socket.io-client";
import { redraw } from "../browser/redraw";
import { followParty, language } from "../text/catalogue";
import type { Answer } from "./answer";
import { OFFLINE } from "./answer";
import { Drafts } from "./drafts";
import { DEVICE } from "./tokens";
import { type Command, MAX_MESSAGE, type Queries, type View } from "./types";

const ANSWER_MS = 4000;
const RESEND_MS = 15000;
const RETRY_MS = 1200;
const RETRY_CODE_MS = 5000;
/** The most bytes that Socket.IO puts round a message. */
const ENVELOPE = 16;

/** One token's link to the party. It holds the latest view, and comes back by itself. */
export class Connection {
  view: View | null = null;
  /** Why the server has refused this connection: `wrong_code` or `seat_lost`. */
  refused: string | null = null;
  readonly socket: Socket;
  private readonly draftsByOwner = new Map<string, Drafts>();
  /** Whether the code was once right. If so it is tried again, as the host may reopen the party. */
  wasAdmitted = false;

  constructor(
    code: string | null,
    readonly token: string | null,
    /** Whether to ask for a moderated party's queue, which takes the host's key. */
    review = false,
  ) {
    this.socket = io({
      auth: (give) => give({ code: this.view?.door.code ?? code, token, review, device: DEVICE }),
      forceNew: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: 600,
      timeout: 4000,
    });
    this.socket.on("view", (sections: Partial<View>) => {
      this.view = { ...this.view, ...sections } as View;
      this.wasAdmitted = true;
      followParty(this.view.party);
      // The first view of each connection has every section.
      if (sections.door) this.drafts.save();
      redraw();
    });
    this.socket.on("connect", () => {
      this.refused = null;
      redraw();
    });
    this.socket.on("disconnect", (reason) => {
      // Socket.IO would send these on its return, when they may mean something else.
      this.socket.sendBuffer = [];
      if (reason === "io server disconnect") this.socket.connect();
      redraw();
    });
    this.socket.on("connect_error", ({ message }) => {
      if (message === "too_fast") setTimeout(this.wake, RETRY_MS);
      else if (!this.socket.active) this.refused = message;
      if (message === "wrong_code" && this.wasAdmitted) setTimeout(this.retryCode, RETRY_CODE_MS);
      redraw();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.drafts.save();
      // On the laptop itself no socket dies unnoticed, and a new one would cut a recording.
      else if (!(isSecureContext && this.online)) this.wake();
    });
    addEventListener("online", this.wake);
    addEventListener("pageshow", (event) => event.persisted && this.wake());
  }

  /** The drafts of whoever has this token now, which may pass from one guest to another. */
  get drafts(): Drafts {
    const { me, party, desk } = this.view ?? {};
    const owner = desk ? "host" : `${this.token}${me?.id ? ` ${me.id} ${party?.id}` : ""}`;
    const drafts = this.draftsByOwner.get(owner) ?? new Drafts(this, `drafts:${owner}`);
    this.draftsByOwner.set(owner, drafts);
    return drafts;
  }

  get online(): boolean {
    return this.socket.connected;
  }

  /**
   * Sends a command, for the party that is in view unless told otherwise.
   * A command that names its step acts only once, so it is sent again if the socket drops.
   */
  async send(asked: Command, party_id = this.view?.party.id): Promise<Answer> {
    const command = { ...asked, party_id };
    // A guest may be quicker than the first connection.
    if (!this.view) await this.whenOnline();
    const wasOnline = this.online;
    const answer = await this.emit("command", command);
    if (answer !== OFFLINE || !wasOnline || !("step" in command)) return answer;
    await this.whenOnline();
    const again = await this.emit("command", command);
    // Stale means that the first one arrived, and the view shows it.
    return again.error === "stale" ? { ok: true } : again;
  }

  /** Sends a command once the socket is back, as it may have slept behind the photo picker. */
  async sendOnceOnline(command: Command): Promise<Answer> {
    await this.whenOnline();
    return this.send(command);
  }

  ask<Event extends keyof Queries>(event: Event, query: Queries[Event]): Promise<Answer> {
    return this.emit(event, query);
  }

  close(): void {
    this.refused = "closed";
    this.socket.off().disconnect();
  }

  private emit(event: string, fields: object): Promise<Answer> {
    if (!this.online) return Promise.resolve(OFFLINE);
    const { id } = this.socket;
    const message = { language: language(), ...fields };
    // The server would hang up on it, with no word of why.
    if (new Blob([JSON.stringify([event, message])]).size > MAX_MESSAGE - ENVELOPE)
      return Promise.resolve({ ok: false, error: "too_long", cause: "message" });
    return new Promise((resolve) => {
      this.socket.timeout(ANSWER_MS).emit(event, message, (failed: unknown, answer: Answer) => {
        if (failed && this.online && this.socket.id === id) this.wake();
        resolve(failed ? OFFLINE : answer);
      });
    });
  }

  /** Reconnects at once, since a socket that slept may look open for seconds after it died. */
  private wake = (): void => {
    const hopeful = !this.refused || (this.refused === "wrong_code" && this.wasAdmitted);
    if (hopeful && !document.hidden) this.socket.disconnect().connect();
  };

  private retryCode = (): void => {
    if (!this.socket.active) this.wake();
  };

  private whenOnline(): Promise<void> {
    return new Promise((resolve) => {
      this.socket.once("connect", resolve);
      setTimeout(resolve, this.online ? 0 : RESEND_MS);
    });
  }
}

/** The view that a page may show: null for a refused link, which still holds its last one. */
export const viewOf = (link: Connection | null): View | null =>
  link && !link.refused ? link.view : null;
