from random import Random

import pytest

from tests.support.room import Room, seal


@pytest.fixture
def teams(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    room.host.does("pair", sides=[[ana.id, bo.id], [cai.id]])
    seal(ana, cai)
    return ana, bo, cai


def sides_in(room):
    return [match.sides for match in room.matches.values()]


def test_a_team_has_one_phrase_and_bowl_and_the_screens_say_who_acted(room, teams):
    ana, bo, _ = teams
    assert bo.me["phrase"] == ana.me["phrase"] == "MI ABUELA CANTABA"
    room.dice.tiles = ["A"]
    bo.does("draw", step=0)
    assert ana.refused("draw", step=0) == "stale"
    assert (ana.duel["last"]["player"], ana.duel["sides"][0]["writer"]) == (bo.id, ana.id)


@pytest.mark.parametrize(
    "sides", [[["p1"], []], [["p1"], ["p1"]], [["p1"], ["p9"]], [["p1"], ["p3"]]]
)
def test_the_host_pairs_only_known_free_players_once_each(room, sides):
    room.join("Ana", "Bo")
    room.pair("Cai", "Dan")
    assert room.host.refused("pair", sides=sides) == "not_allowed"


@pytest.mark.parametrize(
    ("people", "size", "sizes"),
    [(2, 3, [1, 1]), (5, 1, [1, 1, 1, 2]), (9, 2, [2, 2, 2, 3]), (12, 3, [3, 3, 3, 3])],
)
def test_a_deal_seats_everyone_and_the_odd_guest_joins_a_side(room, people, size, sizes):
    room.join(*map(str, range(people)))
    room.host.does("deal", size=size)
    assert sorted(len(side) for sides in sides_in(room) for side in sides) == sizes


@pytest.mark.parametrize("seed", range(5))
def test_a_deal_prefers_people_who_have_not_met(seed):
    room, meetings = Room(Random(seed)), []
    room.join(*map(str, range(12)))
    for _ in range(8):
        room.host.does("deal", size=1)
        meetings += [frozenset(first + second) for first, second in sides_in(room)]
        room.host.does("podium", podium=True).does("podium", podium=False)
    assert len(set(meetings)) == len(meetings) == 48


def test_an_invitation_returned_starts_a_duel_and_ends_the_others(room):
    ana, bo, cai, dan = room.join("Ana", "Bo", "Cai", "Dan")
    for person in (ana, cai, dan):
        person.does("invite", player=bo.id)
    bo.does("decline", player=dan.id).does("invite", player=ana.id)
    assert (sides_in(room), dan.me["note"]) == ([(("p1",), ("p2",))], "declined")
    assert cai.view["lobby"]["invites"] == {}
    assert {cai.refused("invite", player=each) for each in ("p1", "p3", "p9")} == {"not_allowed"}


def test_a_rematch_needs_both_sides_and_starts_from_nothing(teams):
    ana, bo, cai = teams
    ana.does("draw").does("concede").does("rematch")
    assert cai.phase == "story"
    bo.does("finish")
    duel = cai.does("rematch").duel
    assert (duel["id"], duel["theme"], cai.me["phrase"]) == ("d2", None, None)
    assert [(side["players"], side["bowl"]) for side in duel["sides"]] == [
        (["p1"], 31),
        (["p3"], 31),
    ]


def test_a_teammate_who_leaves_cannot_predict_and_the_team_plays_on(teams):
    ana, bo, _ = teams
    bo.does("leave")
    assert (ana.can("draw"), bo.can("ready"), bo.can("predict")) == (True, True, False)
    assert bo.me["phrase"] is None


@pytest.mark.parametrize("way_out", ["leave", "quit", "remove", "cancel"])
def test_a_duel_that_is_left_before_its_end_shows_no_phrase(room, way_out):
    ana, bo = room.duel("Ana", "Bo")
    (room.host if way_out in ("remove", "cancel") else ana).does(way_out, player=ana.id)
    assert (bo.duel, bo.can("ready")) == (None, True)
    assert bo.me["note"] == ("cancelled" if way_out == "cancel" else "left")
    assert ana.can("join") == (way_out == "quit")


def test_someone_can_be_removed_from_a_story_that_they_had_finished(room, teams):
    ana, bo, cai = teams
    bo.does("concede").does("finish")
    room.host.does("remove", player=bo.id)
    assert cai.duel["sides"][0]["players"] == [ana.id]


@pytest.mark.parametrize("way_out", [["quit"], ["leave", "quit"]])
def test_a_teammate_who_quits_and_joins_again_cannot_predict(room, teams, way_out):
    (_, bo, _), (eva,) = teams, room.join("Eva")
    for step in way_out:
        bo.does(step)
    assert not bo.does("join", name="Otro").can("predict")
    assert eva.can("predict")


def test_a_phrase_that_is_taken_back_is_still_there_for_its_side_alone(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id, bo.id], [cai.id]])
    ana.does("write", phrase="zarzaparrilla").does("unseal")
    assert (bo.me["typed"], bo.me["phrase"]) == ("zarzaparrilla", None)
    assert "zarza" not in str([cai.view, room.board.view, room.host.view])


def test_a_mover_who_quits_keeps_their_name_in_that_duel(room, teams):
    _, bo, cai = teams
    bo.does("draw").does("quit")
    (departed,) = cai.duel["sides"][0]["departed"]
    assert (departed["id"], departed["name"]) == (cai.duel["last"]["player"], "Bo")
