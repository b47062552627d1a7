"""Those whose phrases were sent in: how they enter an evening, and what is kept of them after."""

from collections.abc import Iterable, Mapping

from party.game.phrase import Phrase
from party.room.contribution import Contribution, asking
from party.room.labels import likeness
from party.room.people import faces
from party.room.people.state import Sender
from party.room.plan.state import SentIn
from party.room.state import Party
from party.room.values import once_per_value, replace, without


def admit(party: Party, sent_in: Iterable[SentIn], evening: str, theme: str) -> Party:
    """Adds the plan's phrases to an evening, each with a sender. Namesakes share a face."""
    face_of: dict[str, faces.Face] = {}
    for sent in sent_in:
        party, number = party.numbered("player")
        taken = [*(each.face for each in party.players.values()), *face_of.values()]
        face = face_of.setdefault(likeness(sent.name), faces.unlike(taken, start=number))
        sender = {f"p{number}": Sender(sent.name, face)}
        written = Contribution(evening, f"p{number}", theme, Phrase.write(sent.phrase))
        written = replace(
            written, sent_in=True, vetted=True, keeping=asking(sent.kept), note=sent.note
        )
        written = replace(written, photo=sent.photo, voice=sent.voice)
        party = replace(party, senders={**party.senders, **sender})
        party = party.with_contributions(written)
    return party


def unheard(party: Party) -> list[Contribution]:
    """The phrases that were sent in and are not in any activity's hands, in the plan's order."""
    taken = party.floor.senders if party.floor else ()
    return [w for w in _sent_in(party.contributions) if not w.is_over and w.author not in taken]


def tidy_away(party: Party) -> Party:
    """After an evening's play, deletes its voice notes and each sent-in phrase that is not kept."""
    on_the_floor = party.floor.senders if party.floor else ()
    sent = [each for each in _sent_in(party.contributions) if each.author not in on_the_floor]
    party = party.with_contributions(
        *(replace(w, voice=None) for w in sent if w.is_kept and w.voice)
    )
    if not (spent := [each for each in sent if not each.is_kept]):
        return party
    others = without(party.senders, *(each.author for each in spent))
    return replace(party, senders=others).without_contributions(*(w.id for w in spent))


@once_per_value
def _sent_in(written: Mapping[str, Contribution]) -> list[Contribution]:
    return [each for each in written.values() if each.sent_in]
