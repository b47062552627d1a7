"""All that the computer is shown: two sections of a player's phone, and its own past."""

from msgspec import Struct

from party.room.context import Context
from party.room.state import Computer
from party.views import wire
from party.views.duel import duel
from party.views.me import me


class Question(Struct):
    me: wire.Me
    duel: wire.Duel
    computer: Computer
    # Those that it has written at this party.
    used: frozenset[str] = frozenset()

    @property
    def own(self) -> wire.Side:
        return self.duel.sides[self.me.side or 0]

    @property
    def other(self) -> wire.Side:
        return self.duel.sides[1 - (self.me.side or 0)]


def question_for(context: Context) -> Question:
    """For the context of a computer's own seat."""
    assert context.me.computer is not None
    return Question(
        me(context), duel(context.place[0]), context.me.computer, context.party.computers_phrases
    )
