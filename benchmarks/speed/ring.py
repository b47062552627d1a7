"""Guests who play circle after circle."""

from collections.abc import Sequence

from benchmarks.speed.client import until
from benchmarks.speed.guests import PHRASES, Guest, Message, send_at_once

# Everyone writes it, so it is always the answer.
PHRASE = PHRASES[0]
THEME = "Historias de la infancia"


def in_circle(guest: Guest, command: Message) -> Message:
    """The command, naming the circle as it stands on the guest's screen."""
    circle = guest["circle"]
    named = {key: circle[key] for key in ("step", "number", "phase", "asked")}
    return {"circle": circle["id"], **named, **command}


class Ring:
    """The host's pace must be `untimed`, so that nothing happens but what they send."""

    def __init__(self, host: Guest, guests: Sequence[Guest]) -> None:
        self.host = host
        self.guests = guests
        self.screens = [host, *guests]
        self._by_id = {guest["me"]["id"]: guest for guest in guests}

    def settle(self) -> None:
        """Waits until all have their answers, and the same circle."""
        until(lambda: not any(each.waiting for each in self.screens))
        # The server's next tick ends the moment for reading.
        until(lambda: (self.host["circle"] or {}).get("wait") != "reading")
        until(lambda: len({bytes(each.sections["circle"]) for each in self.screens}) == 1)

    def next_move(self) -> tuple[Guest, Message]:
        """The holder's. It gets through any other phase first, and opens a circle if need be."""
        while True:
            self.settle()
            circle = self.host["circle"]
            if circle is None:
                self.host.do({"type": "open_circle", "theme": THEME})
            elif circle["phase"] == "writing":
                write = in_circle(self.host, {"type": "circle_write", "phrase": PHRASE})
                send_at_once([(guest, write) for guest in self.guests])
            elif circle["turn"] is None:
                self.host.do(in_circle(self.host, {"type": "circle_next"}))
            else:
                holder = self._by_id[circle["turn"]]
                return holder, in_circle(holder, _move_of(holder))

    def next_draw(self) -> tuple[Guest, Message]:
        while True:
            holder, command = self.next_move()
            if command["type"] == "circle_draw":
                return holder, command
            holder.do(command)

    def start_afresh(self) -> None:
        """Goes on to the first phrase of a new circle, which has the most candidates."""
        self.settle()
        if self.host["circle"]:
            self.host.do(in_circle(self.host, {"type": "close_circle"}))
        self.next_draw()

    def wait_for_tries(self) -> None:
        """Waits until every phone shows that it may guess."""
        for guest in self.guests:
            until(lambda: "circle_guess" in guest["me"]["actions"])  # noqa: B023 (called at once)

    def use_every_try(self) -> None:
        self.wait_for_tries()
        send_at_once([(guest, _guess(guest, right=False)) for guest in self.guests])

    def mixed_guesses(self) -> list[tuple[Guest, Message]]:
        """One from everyone. Two in three are right, which brings on the last call."""
        self.wait_for_tries()
        return [(guest, _guess(guest, right=n % 3 > 0)) for n, guest in enumerate(self.guests)]


def _guess(guest: Guest, right: bool) -> Message:
    """A wrong one fits the boxes and is not the guest's last, so it uses their try."""
    filler = "W" if "X" in (guest["me"]["circle"]["wrong"] or "") else "X"
    text = PHRASE if right else guest["circle"]["board"].replace("_", filler)
    return in_circle(guest, {"type": "circle_guess", "text": text})


def _move_of(holder: Guest) -> Message:
    letters = holder["me"]["letters"]
    return {"type": "circle_choose", "letter": letters[0]} if letters else {"type": "circle_draw"}
