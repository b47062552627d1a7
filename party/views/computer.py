"""All that the computer is shown: what a player's phone has of its duel, and its own past."""

from msgspec import Struct

from party.room import rules
from party.room.activities.duels import own_views, views, wire
from party.room.context import Context
from party.room.people.state import Computer
from party.room.state import Language


class Question(Struct):
    actions: list[str]
    me: own_views.Own
    duel: wire.Duel
    computer: Computer
    # The language of the themes that it proposes: its own, with the party's Spanish.
    language: Language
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
    computer, shown = context.me.computer, views.shown(context)
    assert computer and shown
    own, duel = own_views.own(context), views.duel(context, shown)
    language = context.party.settings.spoken_as(computer.language)
    used = context.party.computers_phrases
    return Question(rules.actions(context), own, duel, computer, language, used)
