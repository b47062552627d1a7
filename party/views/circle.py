"""What anyone may see of the circle, built field by field, and whose own view a change concerns."""

from party.game.tiles import FULL_BOWL
from party.room.circle.base import attempt_of, paced_deadline
from party.room.circle.state import Circle
from party.room.clock import Deadline
from party.room.state import Party
from party.room.values import touched
from party.views import duel, wire


def circle(party: Party) -> wire.Circle | None:
    state = party.circle
    if state is None:
        return None
    deadline = paced_deadline(party)
    view = wire.Circle(
        id=state.id,
        theme=state.theme,
        phase=state.phase,
        step=state.step,
        number=state.number,
        total=state.total,
        wait=state.wait,
        countdown=countdown(deadline),
        overtime=state.overtime,
        calling=party.call.who if party.call else (),
        done=_done(party, state),
        turn=state.holder,
        solved=state.solved,
        candidates=() if state.phase == "solving" else state.candidates,
        bowl=len(FULL_BOWL),
        honoree=state.honoree,
    )
    if (solo := state.solo) is None:
        return view
    sheet = solo.sheet
    view.board = solo.board if state.phase == "solving" else sheet.phrase.boxes
    view.bowl, view.tried = len(sheet.bowl), sheet.tried
    view.missed = duel.missed(view.tried, view.board)
    view.pending = solo.pending if state.holder else None
    view.last = duel.move(solo.last, state.mover or "") if solo.last else None
    if state.phase == "story":
        view.author, view.typed, view.votes = state.author, sheet.phrase.typed, _votes(party, state)
        view.gains = tuple(wire.Gain(each.player, each.points) for each in state.gains)
        view.questions, view.asked = state.questions, state.asked
    return view


def countdown(deadline: Deadline | None) -> wire.Countdown | None:
    if deadline is None:
        return None
    return wire.Countdown(deadline.since, deadline.seconds + deadline.extra, deadline.extra)


def own_part(party: Party, state: Circle, player: str) -> wire.InCircle:
    entry = party.entries.get(player) if state.phase == "writing" else None
    attempt = attempt_of(party, player)
    return wire.InCircle(
        done=entry is not None,
        typed=entry.phrase.typed if entry and entry.phrase else None,
        wrong=attempt.wrong,
        points=attempt.points,
        vote=attempt.vote,
    )


def concerns_everyone(before: Party, after: Party) -> bool:
    """Whether the circle has changed in a way that changes what anyone at all may do."""
    return _stage_of(before.circle) != _stage_of(after.circle)


def concerned(before: Party, after: Party) -> list[str]:
    """The players whose own section a lesser change has touched, the most pressing first."""
    was, now = before.circle, after.circle
    players = [*touched(before.entries, after.entries), *touched(before.attempts, after.attempts)]
    if was is None or now is None or was is now:
        return players
    holders = [player for player in (now.holder, was.holder) if player]
    tried = (player for player, each in after.attempts.items() if each.tried_at == was.tries)
    return [*holders, *players, *(tried if was.tries != now.tries else ())]


def _stage_of(state: Circle | None) -> object:
    return state and (state.id, state.number, state.phase, state.anyone_may_end)


def _done(party: Party, state: Circle) -> list[str]:
    if state.phase == "writing":
        return list(party.entries)
    return sorted(player for player, attempt in party.attempts.items() if attempt.vote)


def _votes(party: Party, state: Circle) -> dict[str, list[str]] | None:
    votes: dict[str, list[str]] = {candidate: [] for candidate in state.candidates}
    for voter, attempt in party.attempts.items():
        if attempt.vote:
            votes[attempt.vote].append(voter)
    return votes or None
