"""What was earned stays, and an evening starts clean and stays apart."""

from random import Random

import pytest

from party.paper.book import album_pdf
from party.room.activities.circle.base import written
from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from party.room.values import replace
from tests.support.albums import text_of
from tests.support.evenings import (
    NAMES,
    evening,
    go_to,
    in_play,
    in_the_circle,
    in_the_final,
    rival_of,
    started,
    tables,
    where,
)
from tests.support.room import Room


def prizes(room, chapter=0):
    found = album_of(room.party).chapters[chapter].prizes
    return {each.award: [winner.name for winner in each.winners] for each in found}


def keep(*people):
    return [each.does("keep", told=each.me["told"]["id"], kept=True) for each in people]


def test_a_champion_who_goes_home_is_still_the_champion(room):
    ana, bo, *_ = in_the_final(room)
    champion = ana.id
    bo.does("concede")
    ana.does("quit")
    go_to(room, "album")
    assert {each["award"]: each["players"] for each in evening(room)["awards"]} == {
        each: [champion] for each in ("duellist", "final", "champion")
    }
    assert [each["name"] for each in room.board.view["party"]["former"]] == ["Ana"]
    assert prizes(room)["champion"] == ["Ana"]


def test_whoever_comes_back_on_the_same_phone_has_their_points_phrase_try_and_vote(room):
    ana, bo, cai, _ = in_the_circle(room)
    bo.does("circle_guess", text="sal")
    cai.does("circle_guess", text="sol")
    before = [each.me for each in (bo, cai)]
    for each, name in ((bo, "Bo"), (cai, "Cai")):
        each.does("quit").does("join", name=name)
    assert [bo.me, cai.me] == before
    room.host.does("circle_next")
    cai.does("circle_vote", player=ana.id).does("quit")
    room.host.does("circle_next")
    cai.does("join", name="Cai")
    assert evening(room)["scores"][0].items() >= {"player": "p3", "points": 13}.items()
    assert room.party.players[cai.id].points == 13
    assert room.host.does("circle_next").circle["total"] == 4


@pytest.mark.parametrize("ending", ["stop_evening", "podium"])
def test_stopping_during_the_vote_records_what_was_earned_and_voted(room, ending):
    ana, *_ = people = in_play(room)
    rival_of(ana, people).does("concede")
    room.host.does("end_round")
    hers = keep(*people)[0].me["told"]["id"]
    go_to(room, "awards")
    people[1].does("award_vote", award="moving", told=hers)
    room.host.does(ending, podium=True)
    assert prizes(room) == {each: ["Ana"] for each in ("moving", "champion", "duellist")}


@pytest.mark.parametrize("ending", ["stop_evening", "podium", "skipping"])
def test_a_phrase_that_was_written_ahead_for_no_circle_is_its_authors_to_keep(room, ending):
    ana, *_ = in_play(room, names=[*NAMES, *"EFGHIJKL"])
    ana.does("concede").does("finish").does("write_ahead", phrase="zarzaparrilla")
    go_to(room, "final") if ending == "skipping" else room.host.does(ending, podium=True)
    (told,) = (each for each in room.told.values() if each.text == "zarzaparrilla")
    assert (told.author, told.is_kept, written(room.party)) == (ana.id, False, {})


@pytest.mark.parametrize(
    ("solving", "winners"), [({"p1": 2, "p3": 2, "p4": 1}, ["p1", "p3"]), ({}, None)]
)
def test_if_more_than_three_would_share_an_award_the_score_decides_or_it_is_not_given(
    room, solving, winners
):
    started(room)
    wins = dict.fromkeys(("p1", "p2", "p3", "p4"), 14)
    score = {each: 14 + solving.get(each, 0) for each in wins}
    room.party = replace(room.party, earned={"duellist": wins, "champion": score})
    go_to(room, "album")
    awards = {each["award"]: each["players"] for each in evening(room)["awards"]}
    assert (awards.get("duellist"), awards.get("champion")) == (winners, winners)


def test_a_tie_for_the_final_is_settled_by_lot():
    finalists = set()
    for seed in range(12):
        room = Room(Random(seed))
        started(room)
        go_to(room, "final")
        finalists.update(*tables(room)[0])
    assert finalists == {"p1", "p2", "p3", "p4"}


@pytest.mark.parametrize(("occasion", "first"), [("team", "tables"), ("celebration", "circle")])
def test_start_closes_open_duels_and_a_circle_unseen_and_lifts_a_pause(room, occasion, first):
    people = [*room.duel("Ana", "Bo", phrases=("zarzaparrilla", "mar")), *room.join(*"CDE")]
    room.host.does("open_circle", theme="Mar")
    people[2].does("circle_write", phrase="zarzamora")
    room.host.does("pause", paused=True)
    room.host.does("start_evening", occasion=occasion, minutes=45, honoree_name="Rosa")
    assert (room.matches, room.circle) == ({}, None)
    room.wait(TEACHING_CARD)
    assert where(room) == (first, "writing")
    assert all(each.can("write") or each.can("circle_write") for each in people)
    assert "zarza" not in str([each.view for each in (people[1], *people[3:], room.host)]).lower()


def test_a_final_left_over_from_a_stopped_evening_does_not_score_in_the_next(room):
    _, bo, *_ = in_the_final(room)
    room.host.does("stop_evening").does("start_evening", occasion="party", minutes=45)
    assert (bo.phase, {row["points"] for row in evening(room)["scores"]}) == (None, {0})


def test_each_evening_has_its_own_title_awards_and_chapter(room):
    people = room.join(*NAMES)
    for title, winner in [("La cena", people[0]), (None, people[1])]:
        room.host.does("start_evening", occasion="party", minutes=45, title=title)
        go_to(room, "tables")
        for person in people:
            person.does("write", phrase="sol" if title else "luna")
        rival_of(winner, people).does("concede")
        keep(winner)
        room.host.does("stop_evening")
    assert [prizes(room, chapter)["champion"] for chapter in (0, 1)] == [["Ana"], ["Bo"]]
    text = text_of(album_pdf(album_of(room.party), "en", "a4", {}.get))
    words = ["Our stories", "La cena", "sol", "Top score", "Evening 2", "luna"]
    assert sorted(words, key=text.index) == words
