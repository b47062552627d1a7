import { io, type Socket } from "socket.io-client";
import { redraw } from "../browser/redraw";
import { followParty, language } from "../text/catalogue";
import type { Answer as Answered, Command, Queries, View } from "./types";

/** The server's answer, or the page's own word that none came. */
export interface Answer extends Omit<Answered, "error"> {
  error?: Answered["error"] | "offline";
}

const ANSWER_MS = 4000;
const RESEND_MS = 15000;
const RETRY_MS = 1200;
const DOUBLE_TAP_MS = 400;
const OFFLINE: Answer = { ok: false, error: "offline" };

/** One token's link to the party. It holds the latest view, and comes back by itself. */
export class Connection {
  view: View | null = null;
  /** Why the server will not have us: `wrong_code` or `seat_lost`. */
  refused: string | null = null;
  readonly socket: Socket;
  private recentTaps = 0;

  constructor(
    code: string | null,
    readonly token: string | null,
  ) {
    this.socket = io({
      auth: (give) => give({ code: this.view?.door.code ?? code, token }),
      forceNew: true,
      reconnectionDelay: 200,
      reconnectionDelayMax: 600,
      timeout: 4000,
    });
    this.socket.on("view", (sections: Partial<View>) => {
      this.view = { ...this.view, ...sections } as View;
      followParty(this.view.party.language);
      redraw();
    });
    this.socket.on("connect", redraw);
    this.socket.on("disconnect", (reason) => {
      // Socket.IO would send these on its return, when they may mean something else.
      this.socket.sendBuffer = [];
      if (reason === "io server disconnect") this.socket.connect();
      redraw();
    });
    this.socket.on("connect_error", ({ message }) => {
      if (message === "too_fast") setTimeout(this.wake, RETRY_MS);
      else if (!this.socket.active) this.refused = message;
      redraw();
    });
    document.addEventListener("visibilitychange", this.wake);
    addEventListener("online", this.wake);
    addEventListener("pageshow", (event) => event.persisted && this.wake());
  }

  get online(): boolean {
    return this.socket.connected;
  }

  /**
   * Whether a tap now would be the second half of a double tap. An answer is back in a blink, and
   * may put another draw or another button under the thumb, so only time can tell.
   */
  get settling(): boolean {
    return this.recentTaps > 0;
  }

  /** Sends a command. One that names its step is safe to send again after a drop, and is. */
  async send(command: Command): Promise<Answer> {
    this.settle();
    // A guest may be quicker than the first connection.
    if (!this.view) await this.back();
    const wasOnline = this.online;
    const answer = await this.emit("command", command);
    if (answer !== OFFLINE || !wasOnline || !("step" in command)) return answer;
    await this.back();
    const again = await this.emit("command", command);
    // Stale means that the first one arrived, and the view shows it.
    return again.error === "stale" ? { ok: true } : again;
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
    return new Promise((resolve) => {
      this.socket.timeout(ANSWER_MS).emit(event, message, (failed: unknown, answer: Answer) => {
        if (failed && this.online && this.socket.id === id) this.wake();
        resolve(failed ? OFFLINE : answer);
      });
    });
  }

  /** A socket that slept may look open for seconds after it died, so a fresh one is quicker. */
  private wake = (): void => {
    if (!this.refused && !document.hidden) this.socket.disconnect().connect();
  };

  private settle(): void {
    this.recentTaps++;
    redraw();
    setTimeout(() => {
      this.recentTaps--;
      redraw();
    }, DOUBLE_TAP_MS);
  }

  private back(): Promise<void> {
    return new Promise((resolve) => {
      this.socket.once("connect", resolve);
      setTimeout(resolve, this.online ? 0 : RESEND_MS);
    });
  }
}
