"""How many phrases an evening's circle plays, and which of them come as a quick round."""

from party.room.activities.circle.base import done_writing, present, to_come
from party.room.activities.circle.state import Circle
from party.room.activities.state import ActSpec
from party.room.context import Facts
from party.room.state import Party
from party.room.values import replace

# What a phrase is expected to take in each kind of act, from coming up to the end of its story.
PHRASE_SECONDS = {"circle": 125, "quick": 85, "sent_in": 60}
# This many phrases of each kind make about twenty minutes, after which the other kind has its turn.
_IN_A_ROW = {"circle": 12, "quick": 16}
# If only so many phrases would be left out, the evening plays them and runs late.
_WORTH_RUNNING_LATE = 1


def fitted_to(party: Party, circle: Circle, spec: ActSpec, facts: Facts) -> Party:
    """Decides between phrases how many more fit the time, and whether the next is quick."""
    within = min(_IN_A_ROW["circle"], max(2 * len(circle.senders), spec.size // 2))
    fitted = replace(circle, honoree=spec.honoree, senders_within=within)
    if circle.phase in ("writing", "story"):
        writers = to_come(party)
        unwritten = set() if circle.number else set(present(party)) - done_writing(party)
        spare = spec.ends - facts.now
        quick = _is_quick(circle.number, len(writers) + len(unwritten), spare, spec)
        # The plan has said that the sent-in phrases will be solved, so they are if there is time.
        promised = len(set(circle.senders).intersection(writers))
        quick &= not 0 < promised * PHRASE_SECONDS["circle"] <= spare
        # A rehearsal has time to solve only the first of each circle.
        quick = circle.number > 0 if party.rehearsal else quick
        # Until the guest of honour's phrase has come up there is time for it, and after it, none.
        is_due = circle.number == 0 or spec.honoree in writers
        is_due |= 2 * circle.sent_in_played > circle.number
        more = max(int(is_due), round(spare / PHRASE_SECONDS["quick"]))
        if len(writers) <= more + _WORTH_RUNNING_LATE:
            more = max(more, len(writers))
        limit = circle.number + (0 if spec.honoree in circle.played else more)
        fitted = replace(fitted, limit=limit, next_is_quick=quick)
    return party if fitted == circle else party.with_state(fitted)


def _is_quick(played: int, left: int, spare: float, spec: ActSpec) -> bool:
    """Whether the next phrase is shown whole.

    A circle turns quick when the rest would not fit otherwise, or after twenty minutes of solving.
    """
    place = played + (_IN_A_ROW["circle"] if spec.kind == "quick" else 0)
    if place % sum(_IN_A_ROW.values()) >= _IN_A_ROW["circle"]:
        return True
    needed = PHRASE_SECONDS["circle"] + (left - 1) * PHRASE_SECONDS["quick"]
    is_for_everyone = spec.size >= played + left
    may_turn = played > 0 and (is_for_everyone or 2 * played >= spec.size)
    return may_turn and needed > spare
