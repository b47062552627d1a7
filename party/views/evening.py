"""What anyone may see of the evening, built field by field."""

from party.room.evening import awards, scoring
from party.room.evening.base import paced_deadline
from party.room.evening.duelling import room_is_waiting
from party.room.evening.state import Evening
from party.room.state import Party, Player, Told
from party.views import wire
from party.views.circle import countdown


def evening(party: Party) -> wire.Evening | None:
    state = party.evening
    if state is None:
        return None
    deadline = paced_deadline(party)
    return wire.Evening(
        id=state.id,
        occasion=state.occasion,
        title=party.chapters[state.id].title,
        honoree_name=state.honoree_name,
        acts=[act.kind for act in state.acts],
        act=state.act,
        step=state.step,
        seconds=state.seconds,
        countdown=countdown(deadline),
        overtime=state.overtime,
        calling=party.call.who if party.call else (),
        room_is_waiting=room_is_waiting(party),
        circle_theme=state.circle_topic.title if state.circle_topic else None,
        scores=_scores(party, state),
        nominees=_nominees(party, awards.nominees_of(party) if state.step == "voting" else []),
        awards=_awards(party, state),
    )


def own_part(party: Party, state: Evening, player: str) -> wire.InEvening:
    entry = None if party.circle else party.entries.get(player)
    return wire.InEvening(
        ahead=entry.phrase.typed if entry and entry.phrase else None,
        ballot={award: votes[player] for award, votes in state.ballots.items() if player in votes},
        chat=_chat(party.players[player]),
    )


def _chat(player: Player) -> wire.Chat | None:
    chat = player.chat
    if chat is None or len(chat.people) == 1:
        return None
    company = [each for each in chat.people if each != player.id]
    return wire.Chat(company, chat.topic.title, next(iter(chat.topic.questions), None))


def concerns_everyone(before: Party, after: Party) -> bool:
    """Whether the evening has changed in a way that changes what anyone at all may do."""
    return _stage_of(before.evening) != _stage_of(after.evening)


def _stage_of(state: Evening | None) -> object:
    return state and (state.id, state.act, state.step, state.deadline)


def _scores(party: Party, state: Evening) -> list[wire.Score]:
    points, for_wins = scoring.points_of(state), scoring.points_of(state, "duellist")
    # Before anyone has scored, everyone is first, and so nobody can have risen.
    before, now = state.places_before, state.places
    return [
        wire.Score(
            place,
            player,
            points=points.get(player, 0),
            wins=for_wins.get(player, 0) // scoring.FOR_A_WIN,
            rose=max(0, before.get(player, 0) - now.get(player, place)),
        )
        for player, place in scoring.places(party, state).items()
    ]


def _awards(party: Party, state: Evening) -> list[wire.Award]:
    """Only winners are shown: no count of votes, and no runner-up."""
    shown = []
    for award, winners in (party.chapters[state.id].awards or {}).items():
        if award not in awards.VOTED:
            shown.append(wire.Award(award, list(winners), []))
        elif told := [party.told[each] for each in winners if party.shows(party.told[each])]:
            shown.append(wire.Award(award, [each.author for each in told], _nominees(party, told)))
    return shown


def _nominees(party: Party, told: list[Told]) -> list[wire.Nominee]:
    authors = (party.guest(each.author) for each in told)
    return [
        wire.Nominee(each.id, each.author, author.name, author.face, each.text)
        for each, author in zip(told, authors, strict=True)
    ]
