"""Those whose phrases were sent in: how they enter an evening, and what is kept of them after."""

from collections.abc import Iterable, Mapping

from party.game.phrase import Phrase
from party.room.contribution import Contribution, asking
from party.room.labels import likeness
from party.room.media import kept_voice
from party.room.people import faces
from party.room.people.state import Sender
from party.room.plan.state import SentIn
from party.room.state import Party, once_per_phrases
from party.room.values import replace, without


def admit(party: Party, sent_in: Mapping[str, SentIn], evening: str, theme: str) -> Party:
    """Adds the plan's phrases to an evening, each with a sender. Namesakes share a face."""
    face_of: dict[str, faces.Face] = {}
    for entry, sent in sent_in.items():
        party, number = party.numbered("player")
        taken = [*(each.face for each in party.players.values()), *face_of.values()]
        face = face_of.setdefault(likeness(sent.name), faces.unlike(taken, start=number))
        sender = Sender(sent.name, face, sent.here, sent.voice_kept, sent.last, entry)
        written = Contribution(evening, f"p{number}", theme, Phrase.write(sent.phrase))
        written = replace(written, sent_in=True, vetted=True, keeping=asking(sent.kept))
        written = replace(written, note=sent.note, photo=sent.photo, voice=sent.voice)
        party = replace(party, senders={**party.senders, written.author: sender})
        party = party.with_contributions(written)
    return party


def unheard(party: Party) -> list[Contribution]:
    """The phrases that were sent in and are not in any activity's hands, in the plan's order."""
    taken = party.floor.senders if party.floor else ()
    return [w for w in _sent_in(party) if not w.is_over and w.author not in taken]


def tidy_away(party: Party) -> Party:
    """After an evening's play, deletes each sent-in phrase and voice note that is not kept."""
    on_the_floor = party.floor.senders if party.floor else ()
    for each in _sent_in(party):
        if each.author in on_the_floor:
            continue
        if not each.is_kept:
            party = party.without_contributions(each.id)
        elif each.voice and not kept_voice(party, each):
            party = party.with_contributions(replace(each, voice=None))
    spent = party.senders.keys() - {*on_the_floor, *(each.author for each in _sent_in(party))}
    return replace(party, senders=without(party.senders, *spent)) if spent else party


@once_per_phrases
def _sent_in(written: Iterable[Contribution]) -> list[Contribution]:
    return [each for each in written if each.sent_in]
