import { redraw } from "../shared/browser/redraw";
import { recall, remember } from "../shared/browser/storage";
import { Connection } from "../shared/wire/connection";
import { guestsIn } from "../shared/wire/guests";
import { newToken, tokensAt } from "../shared/wire/tokens";
import type { CommandType, View } from "../shared/wire/types";

// Each seat polls on a connection of its own at first, and a browser allows six to one server.
const MOST_SEATS = 4;
const UNKNOWN = "unknown";

/** The seats that this device holds: a token and a connection each, and one in hand. */
export class Device {
  seats: Connection[];
  /** Whether it has been here before, and so probably has a seat. */
  readonly returning: boolean;
  /** The seat that the device is being passed to. */
  private passingTo: Connection | null = null;
  /** The token of whoever is holding the device, if that is known. No other seat's sheet shows. */
  private holder: string | null;
  private turnedDown = "";

  constructor(readonly code: string) {
    const tokens = tokensAt(code);
    const holder = recall(`holder:${code}`);
    this.returning = tokens.length > 0;
    this.seats = (tokens.length ? tokens : [newToken()])
      .slice(0, MOST_SEATS)
      .map((token) => new Connection(code, token));
    this.holder = this.returning ? (holder ?? this.inHand.token) : this.inHand.token;
    for (const seat of this.seats) {
      seat.knocks = recall(`been:${code}`) !== null;
      seat.socket.once("view", () => remember(`been:${code}`, "yes"));
    }
    this.keep();
  }

  get inHand(): Connection {
    return this.seats[0] as Connection;
  }

  get others(): Connection[] {
    return this.seats.slice(1).filter((seat) => seat.view?.me.id && !seat.refused);
  }

  /** Everyone who has joined on this device, the one in hand first. */
  get joined(): Connection[] {
    return [this.inHand, ...this.others];
  }

  /** The seat that may send this command, for what those who share the device do together. */
  seatThatCan(action: CommandType): Connection | undefined {
    return this.joined.find((seat) => seat.view?.me.actions.includes(action));
  }

  get hasRoom(): boolean {
    return this.others.length + 1 < MOST_SEATS;
  }

  /** Another seat that the party is waiting for. */
  get called(): Connection | undefined {
    const waiting = this.inHand.view && selfIn(this.inHand.view)?.ready;
    return this.others.find(
      ({ view }) => view?.me.turn === "due" || (view?.me.turn === "free" && waiting),
    );
  }

  /**
   * The seat whose cover is up: by request, because the one in hand can only wait, or because
   * there is no telling who is holding the device.
   */
  get covered(): Connection | undefined {
    const { view } = this.inHand;
    const idle = view?.me.id && view.me.turn === "waiting" && !view.party.paused;
    const called = idle && moment(this.called) !== this.turnedDown ? this.called : undefined;
    const asked = this.others.find((seat) => seat === this.passingTo);
    // Those who share a phone solve a circle's phrase and hear its story together.
    const together = view?.me.circle && ["solving", "story"].includes(view.circle?.phase ?? "");
    const unsure = view?.me.id && !together && this.holder !== this.inHand.token;
    const unknown = unsure ? this.inHand : undefined;
    return asked ?? called ?? unknown;
  }

  /** Whether the seat in hand is known to be in its own player's hands. */
  get isInOwnHands(): boolean {
    return this.holder === this.inHand.token && !this.covered;
  }

  /** Once a cover has been up, anyone may be holding the device, and only a tap lifts it. */
  changeHands(): void {
    this.holder = null;
    remember(`holder:${this.code}`, UNKNOWN);
  }

  passTo(seat: Connection): void {
    this.passingTo = seat;
    redraw();
  }

  take(seat: Connection): void {
    this.seats = [seat, ...this.seats.filter((each) => each !== seat)];
    this.passingTo = null;
    this.turnedDown = "";
    this.holder = seat.token;
    this.keep();
  }

  holdOn(): void {
    this.passingTo = null;
    this.turnedDown = moment(this.called);
    this.holder = this.inHand.token;
    this.keep();
  }

  /** Puts a seat in hand for someone new, in the place of any that were lost. */
  add(): void {
    const spare = this.seats.find((seat) => seat.view && !seat.view.me.id && !seat.refused);
    this.take(spare ?? new Connection(this.code, newToken()));
    this.letGo(this.seats.filter((seat) => seat.refused === "seat_lost"));
  }

  /** Lets go of the seat in hand, which was never taken. */
  drop(): void {
    this.letGo([this.inHand]);
  }

  private letGo(seats: Connection[]): void {
    for (const seat of seats) seat.close();
    this.seats = this.seats.filter((seat) => !seats.includes(seat));
    this.keep(seats.map((seat) => seat.token));
  }

  /** Another tab may have added a seat of its own, which must not be forgotten. */
  private keep(dropped: (string | null)[] = []): void {
    const tokens = new Set([...this.seats.map((seat) => seat.token), ...tokensAt(this.code)]);
    remember(`seat:${this.code}`, [...tokens].filter((each) => !dropped.includes(each)).join(" "));
    remember(`holder:${this.code}`, this.holder ?? UNKNOWN);
    redraw();
  }
}

export const selfIn = (view: View) => guestsIn(view).find((each) => each.id === view.me.id);

function moment(seat: Connection | undefined): string {
  const now = seat?.view?.duel ?? seat?.view?.circle;
  return [seat?.token, now?.id, now?.phase, now?.step].join();
}
