import { redraw } from "../shared/browser/redraw";
import { recall, remember } from "../shared/browser/storage";
import { Connection } from "../shared/wire/connection";
import { guestsIn } from "../shared/wire/guests";
import { isToken, newToken } from "../shared/wire/tokens";
import type { View } from "../shared/wire/types";

// Each seat polls on a connection of its own at first, and a browser allows six to one server.
const MOST_SEATS = 4;

/** The seats that this device holds: a token and a connection each, and one in hand. */
export class Device {
  seats: Connection[];
  /** The seat that the device is being passed to. Until its player says so, nothing of it shows. */
  passingTo: Connection | null = null;
  /** Whether it has been here before, and so probably has a seat. */
  readonly returning: boolean;
  private turnedDown = "";

  constructor(readonly code: string) {
    const tokens = this.kept();
    this.returning = tokens.length > 0;
    this.seats = (tokens.length ? tokens : [newToken()])
      .slice(0, MOST_SEATS)
      .map((token) => new Connection(code, token));
    this.keep();
  }

  get inHand(): Connection {
    return this.seats[0] as Connection;
  }

  get others(): Connection[] {
    return this.seats.slice(1).filter((seat) => seat.view?.me.id && !seat.refused);
  }

  get hasRoom(): boolean {
    return this.seats.length < MOST_SEATS;
  }

  /** Another seat that the party is waiting for. */
  get called(): Connection | undefined {
    const waiting = this.inHand.view && selfIn(this.inHand.view)?.ready;
    return this.others.find(
      ({ view }) => view?.me.turn === "due" || (view?.me.turn === "free" && waiting),
    );
  }

  /** The seat whose cover is up: by request, or because the one in hand can only wait. */
  get covered(): Connection | undefined {
    const { view } = this.inHand;
    const idle = view?.me.id && view.me.turn === "waiting" && !view.party.paused;
    const called = idle && moment(this.called) !== this.turnedDown ? this.called : undefined;
    return this.passingTo ?? called;
  }

  passTo(seat: Connection): void {
    this.passingTo = seat;
    redraw();
  }

  take(seat: Connection): void {
    this.seats = [seat, ...this.seats.filter((each) => each !== seat)];
    this.passingTo = null;
    this.turnedDown = "";
    this.keep();
  }

  holdOn(): void {
    this.passingTo = null;
    this.turnedDown = moment(this.called);
    redraw();
  }

  add(): void {
    const spare = this.seats.find((seat) => seat.view && !seat.view.me.id && !seat.refused);
    this.take(spare ?? new Connection(this.code, newToken()));
  }

  /** Lets go of the seat in hand, which is lost or was never taken. */
  drop(): void {
    const [dropped, ...rest] = this.seats;
    dropped?.close();
    this.seats = rest.length ? rest : [new Connection(this.code, newToken())];
    this.keep(dropped?.token);
  }

  private kept(): string[] {
    return (recall(`seat:${this.code}`) ?? "").split(" ").filter(isToken);
  }

  /** Another tab may have added a seat of its own, which must not be forgotten. */
  private keep(dropped?: string | null): void {
    const tokens = new Set([...this.seats.map((seat) => seat.token), ...this.kept()]);
    remember(`seat:${this.code}`, [...tokens].filter((token) => token !== dropped).join(" "));
    redraw();
  }
}

export const selfIn = (view: View) => guestsIn(view).find((each) => each.id === view.me.id);

function moment(seat: Connection | undefined): string {
  const duel = seat?.view?.duel;
  return [seat?.token, duel?.id, duel?.phase, duel?.step].join();
}
