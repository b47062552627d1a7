/**
 * The seats that one phone holds, and which of them may be shown.
 *
 * The first seat is "in hand". A phone with several is in one of three states:
 *
 *   open      The holder is known to be the player in hand, and their sheet shows.
 *   covered   A cover names a seat and hides every sheet. `covered` gives that seat.
 *   together  The scene is `common` or `sofa`, which has no secret and so needs no holder.
 *
 *   From      Event                                                      To
 *   open      `passTo`, or the seat in hand waits while another is due   covered, for the other
 *   open      the album or the farewell begins                           covered
 *   any       a `common` or `sofa` scene begins                          together
 *   together  that scene ends                                            covered
 *   together  `passTo` another seat                                      covered, for that seat
 *   any       the seat in hand is lost, or a new one is cancelled        covered, for the next
 *   covered   `take`, which puts that seat in hand                       open
 *   covered   `declinePass`                                              open
 *
 * Only a tap says who is holding the phone. The holder is stored, so a reload lifts no cover.
 */

import { redraw } from "../../shared/browser/redraw";
import { recall, remember, showAddress } from "../../shared/browser/storage";
import { type CommandType, Connection, newToken, selfIn, tokensAt } from "../../shared/wire";
import { isIdle, type Pair, pairOf, type Scene, sceneOf } from "./scenes";

// Each seat polls on a connection of its own at first, and a browser allows six to one server.
const MOST_SEATS = 4;
const UNKNOWN = "unknown";

/** A key for the move that a seat is due to make. Declining one move leaves the next to ask. */
function dueMoveOf(seat: Connection | undefined): string {
  const now = seat?.view?.duel ?? seat?.view?.circle;
  return [seat?.token, now?.id, now?.phase, now?.step].join();
}

export class Device {
  /** A connection for each seat, the one in hand first. It is never empty. */
  seats: Connection[];
  /** Whether this browser has been at this party before, and so probably has a seat. */
  readonly returning: boolean;
  /** Whether the album is open over the game, where it stays while the game moves on. */
  albumIsOpen = false;
  /** The name of someone who had a seat here, and has moved to another phone or been removed. */
  leaver: string | null = null;
  /** Whether two have asked to play each other on this device, duel after duel. */
  wantsTheSofa: boolean;
  private scene: Scene | null = null;
  /** Whether the player in hand is known to be the one who is holding the device. */
  private holderIsKnown: boolean;
  private passingTo: Connection | null = null;
  /** The move for which the holder last declined to pass the device. */
  private declinedMove = "";

  constructor(readonly code: string) {
    const tokens = tokensAt(code);
    this.returning = tokens.length > 0;
    this.wantsTheSofa = recall(`sofa:${code}`) !== null;
    if (location.search === "?sofa") {
      this.sitOnTheSofa(true);
      showAddress(location.pathname + location.hash);
    }
    this.seats = (tokens.length ? tokens : [newToken()])
      .slice(0, MOST_SEATS)
      .map((token) => new Connection(code, token));
    const holder = this.returning ? recall(`holder:${code}`) : null;
    this.holderIsKnown = holder === null || holder === this.inHand.token;
    for (const seat of this.seats) {
      seat.wasAdmitted = recall(`been:${code}`) !== null;
      seat.socket.once("view", () => remember(`been:${code}`, "yes"));
    }
    this.save();
  }

  get inHand(): Connection {
    return this.seats[0] as Connection;
  }

  /** The seats that have joined the party and are not in hand. */
  get others(): Connection[] {
    return this.seats.slice(1).filter((seat) => seat.view?.me.id && !seat.refused);
  }

  /** Everyone who has joined on this device, the one in hand first. */
  get joined(): Connection[] {
    return [this.inHand, ...this.others];
  }

  /** The two who are looking at the screen together, while it has nothing to hide from either. */
  get sofa(): Pair | null {
    return this.scene === "sofa" ? pairOf(this.joined, this.wantsTheSofa) : null;
  }

  /** Whether the sofa is still short of a name, and nothing else needs the screen. */
  get asksForNames(): boolean {
    const { view } = this.inHand;
    const isFree = view !== null && !view.party.rehearsal && (!view.me.id || isIdle(view));
    return this.wantsTheSofa && isFree && this.others.length === 0;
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

  /** The seat whose cover is up, or undefined if there is no cover. */
  get covered(): Connection | undefined {
    const { view } = this.inHand;
    const asked = this.others.find((seat) => seat === this.passingTo);
    if (asked || this.scene === "sofa" || !view?.me.id) return asked;
    const canOnlyWait = view.me.turn === "waiting" && !view.party.paused && !this.listsOwnPhrases;
    const { called } = this;
    if (canOnlyWait && called && dueMoveOf(called) !== this.declinedMove) return called;
    return this.holderIsKnown || this.scene === "common" ? undefined : this.inHand;
  }

  /** Whether several share the device and are all looking at it, so that it is nobody's sheet. */
  get isWatchedTogether(): boolean {
    return this.others.length > 0 && (this.scene === "common" || this.scene === "sofa");
  }

  /** Whether the scene is one that each of those on the device should have a turn at. */
  get listsOwnPhrases(): boolean {
    return this.scene === "album" || this.scene === "farewell";
  }

  /** Brings the state up to date with the seats' views. Call it before each drawing. */
  follow(): void {
    const [lost, next] = this.joined;
    if (lost?.refused === "seat_lost" && next) {
      this.leaver = (lost.view && selfIn(lost.view)?.name) ?? null;
      this.albumIsOpen = false;
      this.putInHand(next, false);
      this.release([lost]);
    }
    const { view } = this.inHand;
    if (!view) return;
    this.albumIsOpen &&= view.me.id !== null;
    const own = this.albumIsOpen ? "album" : sceneOf(view);
    const scene = own === "sheet" && pairOf(this.joined, this.wantsTheSofa) ? "sofa" : own;
    const isShared = scene !== "sheet" || this.scene === "sofa" || this.scene === "common";
    if (scene !== this.scene && isShared && this.seats.length > 1) this.forgetHolder();
    this.scene = scene;
  }

  sitOnTheSofa(wanted: boolean): void {
    this.wantsTheSofa = wanted;
    remember(`sofa:${this.code}`, wanted ? "yes" : null);
    redraw();
  }

  /** Returns a seat that has not joined, for the sofa's second player. It stays out of hand. */
  spareSeat(): Connection {
    const spare = this.seats.slice(1).find((seat) => !seat.view?.me.id && !seat.refused);
    if (!spare) this.seats.push(new Connection(this.code, newToken()));
    this.save();
    return spare ?? (this.seats[this.seats.length - 1] as Connection);
  }

  showAlbum(open: boolean): void {
    this.albumIsOpen = open;
    redraw();
  }

  /** Opens that seat's own phrases, behind its cover if the device is shared. */
  openAlbumOf(seat: Connection): void {
    this.albumIsOpen = true;
    this.passTo(seat);
  }

  /** Notes that anyone may now be holding the device, so that only a tap lifts the next cover. */
  forgetHolder(): void {
    this.holderIsKnown = false;
    remember(`holder:${this.code}`, UNKNOWN);
  }

  /** Raises that seat's cover. */
  passTo(seat: Connection): void {
    this.passingTo = seat;
    redraw();
  }

  /** Lifts the cover for that seat's player, who has said that they are holding the device. */
  take(seat: Connection): void {
    this.declinedMove = "";
    this.leaver = null;
    this.passingTo = null;
    this.putInHand(seat, true);
    redraw();
  }

  /** Lifts the cover for the player in hand, who is not ready to pass the device on. */
  declinePass(): void {
    this.declinedMove = dueMoveOf(this.called);
    this.passingTo = null;
    this.putInHand(this.inHand, true);
    redraw();
  }

  /** Puts a seat in hand for someone new, in the place of any that were lost. */
  addSeat(): void {
    const spare = this.seats.find((seat) => seat.view && !seat.view.me.id && !seat.refused);
    this.take(spare ?? new Connection(this.code, newToken()));
    this.release(this.seats.filter((seat) => seat.refused === "seat_lost"));
    redraw();
  }

  /** Puts down a seat that nobody has joined. One that someone left stays, for their return. */
  cancelNewSeat(): void {
    const [empty, next] = this.joined as Pair;
    this.putInHand(next, false);
    if (!empty.view?.me.leavers.length) this.release([empty]);
    redraw();
  }

  private putInHand(seat: Connection, holderIsKnown: boolean): void {
    this.seats = [seat, ...this.seats.filter((each) => each !== seat)];
    this.holderIsKnown = holderIsKnown;
    this.save();
  }

  private release(seats: Connection[]): void {
    for (const seat of seats) seat.close();
    this.seats = this.seats.filter((seat) => !seats.includes(seat));
    this.save(seats.map((seat) => seat.token));
  }

  /** Stores the seats and the holder. Seats that another tab has added stay stored. */
  private save(dropped: (string | null)[] = []): void {
    const tokens = new Set([...this.seats.map((seat) => seat.token), ...tokensAt(this.code)]);
    remember(`seat:${this.code}`, [...tokens].filter((each) => !dropped.includes(each)).join(" "));
    remember(`holder:${this.code}`, this.holderIsKnown ? this.inHand.token : UNKNOWN);
  }
}
