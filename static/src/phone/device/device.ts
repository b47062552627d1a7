import { redraw } from "../../shared/browser/redraw";
import { recall, remember, showAddress } from "../../shared/browser/storage";
import { isOver } from "../../shared/evening/words";
import { Connection } from "../../shared/wire/connection";
import { guestsIn } from "../../shared/wire/guests";
import { newToken, tokensAt } from "../../shared/wire/tokens";
import type { CommandType, View } from "../../shared/wire/types";

// Each seat polls on a connection of its own at first, and a browser allows six to one server.
const MOST_SEATS = 4;
const UNKNOWN = "unknown";

/**
 * On a shared phone, every scene but a `sheet` begins in nobody's hands. In a `common` one, or on the
 * `sofa`, it stays so. The others list someone's own phrases, and open for whoever says who they are.
 */
type Scene = "sheet" | "common" | "sofa" | "album" | "keeping" | "farewell";

function sceneOf({ me, party, circle, evening }: View): Scene {
  if (party.podium || (evening && isOver(evening))) return "farewell";
  if (evening?.step === "keeping") return "keeping";
  // Those who share a phone solve a circle's phrase and hear its story together.
  return me.circle && ["solving", "story"].includes(circle?.phase ?? "") ? "common" : "sheet";
}

const isIdle = ({ me, evening, circle, party }: View): boolean =>
  !(me.duel || evening || circle || party.podium);

/** By side. */
export type Pair = [Connection, Connection];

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
  private scene: Scene | null = null;
  /** Whether the album is open over the game, where it stays while the game moves on. */
  albumIsOpen = false;
  /** Someone who had a seat here, and has since moved to another phone or been removed. */
  leaver: string | null = null;
  /** Whether two have asked to play each other on this device, duel after duel. */
  wantsTheSofa: boolean;

  constructor(readonly code: string) {
    const tokens = tokensAt(code);
    const holder = recall(`holder:${code}`);
    this.returning = tokens.length > 0;
    this.wantsTheSofa = recall(`sofa:${code}`) !== null;
    if (location.search === "?sofa") {
      this.sitOnTheSofa(true);
      showAddress(location.pathname + location.hash);
    }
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

  /** The two who are looking at the screen together, while it has nothing to hide from either. */
  get sofa(): Pair | null {
    return this.scene === "sofa" ? this.pair : null;
  }

  /**
   * The only two seats here, while they are all there is of a duel, or are between two of their
   * duels. A moderator's notes are for one pair of eyes, and so is an invitation.
   */
  private get pair(): Pair | null {
    const view = this.inHand.view as View;
    const { me, duel, party } = view;
    const [rival, third] = this.others;
    if (!me.id || !rival || third || rival.view?.me.duel !== me.duel) return null;
    const ids = [me.id, rival.view.me.id];
    const isInvited = guestsIn(view).some(
      (g) => !ids.includes(g.id) && g.invites && ids.includes(g.invites),
    );
    const isTheirs = me.duel
      ? duel?.sides.every(({ players }) => players.length === 1) &&
        (party.moderated ? /playing|story/ : /theme|playing|story/).test(duel.phase)
      : this.wantsTheSofa && isIdle(view) && !party.moderated && !isInvited;
    if (!isTheirs) return null;
    return me.duel && me.side === 1 ? [rival, this.inHand] : [this.inHand, rival];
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

  /**
   * The seat whose cover is up: by request, because the one in hand can only wait, or because
   * there is no telling who is holding the device.
   */
  get covered(): Connection | undefined {
    const { view } = this.inHand;
    if (this.scene === "sofa") return this.others.find((seat) => seat === this.passingTo);
    const idle = view?.me.turn === "waiting" && !view.party.paused && !this.listsOwnPhrases;
    const called =
      view?.me.id && idle && moment(this.called) !== this.turnedDown ? this.called : undefined;
    const asked = this.others.find((seat) => seat === this.passingTo);
    const unsure = view?.me.id && this.scene !== "common" && this.holder !== this.inHand.token;
    const unknown = unsure ? this.inHand : undefined;
    return asked ?? called ?? unknown;
  }

  /** Whether those who share the device are all looking at it, so that it is nobody's sheet. */
  get isInNobodysHands(): boolean {
    return this.scene === "common" || this.scene === "sofa";
  }

  /** Whether the scene is one that each of those on the device should have a turn at. */
  get listsOwnPhrases(): boolean {
    return this.scene === "album" || this.scene === "keeping" || this.scene === "farewell";
  }

  /** Catches up with the seats' views. It is called before each drawing. */
  follow(): void {
    const [next] = this.others;
    if (this.inHand.refused === "seat_lost" && next) {
      const lost = this.inHand;
      this.leaver = (lost.view && selfIn(lost.view)?.name) ?? null;
      this.seats = [next, ...this.seats.filter((seat) => seat !== next)];
      this.holder = null;
      this.albumIsOpen = false;
      this.letGo([lost]);
    }
    const { view } = this.inHand;
    if (!view) return;
    this.albumIsOpen &&= view.me.id !== null;
    const own = this.albumIsOpen ? "album" : sceneOf(view);
    const scene = own === "sheet" && this.pair ? "sofa" : own;
    const isShared = scene !== "sheet" || this.scene === "sofa";
    if (scene !== this.scene && isShared && this.seats.length > 1) this.changeHands();
    this.scene = scene;
  }

  sitOnTheSofa(wanted: boolean): void {
    this.wantsTheSofa = wanted;
    remember(`sofa:${this.code}`, wanted ? "yes" : null);
    redraw();
  }

  /** A seat for someone new, which stays out of hand. */
  second(): Connection {
    const spare = this.seats.slice(1).find((seat) => !seat.view?.me.id && !seat.refused);
    if (!spare) this.seats.push(new Connection(this.code, newToken()));
    this.keep();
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
    this.leaver = null;
    this.holder = seat.token;
    this.keep();
    redraw();
  }

  holdOn(): void {
    this.passingTo = null;
    this.turnedDown = moment(this.called);
    this.holder = this.inHand.token;
    this.keep();
    redraw();
  }

  /** Puts a seat in hand for someone new, in the place of any that were lost. */
  add(): void {
    const spare = this.seats.find((seat) => seat.view && !seat.view.me.id && !seat.refused);
    this.take(spare ?? new Connection(this.code, newToken()));
    this.letGo(this.seats.filter((seat) => seat.refused === "seat_lost"));
    redraw();
  }

  /** Lets go of the seat in hand, which was never taken. */
  drop(): void {
    this.letGo([this.inHand]);
    redraw();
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
  }
}

export const selfIn = (view: View) => guestsIn(view).find((each) => each.id === view.me.id);

function moment(seat: Connection | undefined): string {
  const now = seat?.view?.duel ?? seat?.view?.circle;
  return [seat?.token, now?.id, now?.phase, now?.step].join();
}
