"""What anyone may see of the evening, built field by field."""

from party.room.activities.views import calling, countdown
from party.room.context import Context
from party.room.evening.planning import CLOSING, teaches
from party.room.evening.running import evening_of
from party.room.people import scores
from party.room.state import Party, once_per_state
from party.views import wire
from party.views.viewer import Extended


def _evening(context: Context) -> wire.Evening:
    party, state, floor = context.party, evening_of(context.party), context.party.floor
    assert floor is not None
    return wire.Evening(
        id=state.id,
        occasion=state.occasion,
        kind=state.act_spec.occasion,
        is_closing=state.kind in CLOSING,
        title=party.chapters[state.id].title,
        honoree=state.honoree,
        is_for_two=state.is_for_two,
        honoree_name=state.honoree_name,
        honoree_kept=state.honoree_agrees,
        acts=[act.kind for act in state.acts],
        photo_round=next((at for at, act in enumerate(state.acts) if act.is_about_photos), None),
        act=state.act,
        step=floor.step_name,
        is_a_show=floor.is_a_show,
        teaches=teaches(state),
        seconds=state.seconds,
        countdown=countdown(party),
        overtime=floor.overtime,
        calling=calling(party),
        scores=_scores(party),
    )


def _scores(party: Party) -> list[wire.Score]:
    points, for_wins = scores.points_of(party), scores.points_of(party, "duellist")
    # Before anyone has scored, everyone is first, and so nobody can have risen.
    before, now = evening_of(party).places_before, evening_of(party).places
    return [
        wire.Score(
            place,
            player,
            points=points.get(player, 0),
            wins=for_wins.get(player, 0) // scores.FOR_A_WIN,
            rose=max(0, before.get(player, 0) - now.get(player, place)),
        )
        for player, place in scores.places(party).items()
    ]


@once_per_state
def step_of(party: Party) -> tuple[str, int, str] | None:
    evening, floor = party.evening, party.floor
    return (evening.id, evening.act, floor.step_name) if evening and floor else None


evening = Extended("evening", _evening)
