"""Removal takes a guest's name and phrases off the TV, and out of the album and the awards."""

import pytest

from party.room.album.contents import album_of
from tests.support.evenings import (
    at_the_tables,
    evening,
    go_to,
    in_play,
    in_the_circle,
    rival_of,
)


def shown(room, *others):
    return str([album_of(room.party), *(each.view for each in (room.board, *others))]).lower()


def team_duel(room, phrase="zarzaparrilla"):
    """Ana and Bo against Cai. Ana has written."""
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id, bo.id], [cai.id]])
    return ana.does("write", phrase=phrase), bo, cai


@pytest.mark.parametrize("step", ["voting", "results"])
def test_they_are_neither_nominated_nor_a_winner_nor_in_the_album(room, step):
    troll, *others = people = at_the_tables(room, names=("Trol", "Bo", "Cai", "Dan"))
    for person in people:
        person.does("write", phrase="zarzaparrilla" if person is troll else "sol")
    rival_of(troll, people).does("concede")
    room.host.does("end_round")
    told = [each.me["told"]["id"] for each in people]
    for person, own in zip(people, told, strict=True):
        person.does("keep", told=own, kept=True)
    go_to(room, "awards")
    others[0].does("award_vote", award="funniest", told=told[0])
    room.wait(30 if step == "results" else 0)
    room.host.does("remove", player=troll.id)
    assert [word for word in ("trol", "zarza") if word in shown(room, *others)] == []
    room.wait(30 if step == "voting" else 0)
    assert (evening(room)["awards"], len(album_of(room.party).entries)) == ([], 3)


def test_their_phrase_comes_down_in_a_circle_and_the_next_comes_up(room):
    ana, *_ = in_the_circle(room, free=True)
    room.host.does("circle_next").does("circle_next").does("remove", player=ana.id)
    circle = room.board.circle
    assert (circle["number"], circle["phase"], room.told) == (2, "solving", {})


def test_their_phrase_comes_down_in_a_duels_story_and_their_rival_tells_on(room):
    troll, bo = room.duel("Trol", "Bo", phrases=("zarzaparrilla", "mar"))
    troll.does("concede")
    room.host.does("remove", player=troll.id)
    assert [word for word in ("trol", "zarza") if word in shown(room, bo)] == []
    assert (bo.duel["teller"], bo.does("next_story", teller=1).duel["teller"]) == (1, None)


def test_a_team_is_told_and_writes_another_phrase(room):
    ana, bo, cai = team_duel(room)
    room.host.does("remove", player=ana.id)
    assert (bo.me["note"], bo.me["typed"], cai.me["note"]) == ("teammate_removed", None, None)
    bo.does("write", phrase="sol")
    assert cai.does("write", phrase="mar").phase == "playing"


def test_a_duel_that_is_playing_their_phrase_ends(room):
    ana, bo, cai = team_duel(room)
    cai.does("write", phrase="mar")
    room.host.does("remove", player=ana.id)
    assert (room.board.duel, bo.me["note"]) == (None, "left")


@pytest.mark.parametrize("how", ["remove", "quit", "leave"])
def test_a_teammate_who_comes_back_as_someone_new_cannot_predict_their_teams_phrase(room, how):
    (eva,) = room.join("Eva")
    _, bo, cai = team_duel(room)
    cai.does("write", phrase="mar")
    room.host.does("remove", player=bo.id) if how == "remove" else bo.does(how)
    (again,) = room.join("Otro")
    assert (again.can("predict"), eva.can("predict")) == (False, True)


def test_an_author_is_told_each_time_that_the_host_takes_a_phrase_out(room):
    ana, *_ = in_play(room)
    told = ana.does("concede").me["told"]["id"]
    before = ana.does("keep", told=told, kept=True).me["notes"]
    room.host.does("keep", told=told, kept=False)
    assert room.host.refused("keep", told=told, kept=False) == "not_allowed"
    assert (ana.me["note"], ana.me["notes"]) == ("taken_out", before + 1)
