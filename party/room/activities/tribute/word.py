"""The guest of honour's last word, which is an entry of its own, though it has no phrase."""

from party.game.phrase import Phrase
from party.room.activities.tribute.state import find
from party.room.album import keeping
from party.room.context import Facts
from party.room.contribution import Contribution, asking, contribution_id
from party.room.people import faces
from party.room.people.state import Sender
from party.room.state import Party
from party.room.values import replace


def speaker(party: Party) -> str:
    """The guest of honour's id. One with no phone has a sender's, made from the evening's."""
    spec = party.current_act()
    return spec.honoree or f"h{spec.chapter}"


def entry(party: Party) -> Contribution | None:
    """The entry of the last word while it is being said, unless it has been deleted."""
    tribute = find(party)
    if tribute is None or tribute.phase != "word":
        return None
    return party.contributions.get(contribution_id(tribute.id, speaker(party)))


def opened(party: Party, facts: Facts) -> Party:
    """Adds the entry. If its speaker has no phone, the host has said whether it is kept."""
    spec = party.current_act()
    title = Phrase.write(facts.say(party.settings.language, "tribute.word.entry"))
    said = Contribution(spec.chapter, speaker(party), "", title, is_a_last_word=True, vetted=True)
    if spec.honoree is None:
        face = faces.unlike([each.face for each in party.players.values()], start=0)
        sender = Sender(spec.honoree_name or "", face, True, spec.honoree_agrees)
        party = replace(party, senders={**party.senders, said.author: sender})
        said = replace(said, sent_in=True, keeping=asking(spec.honoree_agrees))
    return keeping.offer(party, [said], facts, came_up=True)
