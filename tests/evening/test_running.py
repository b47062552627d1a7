"""The programme runs itself. With rigged dice, side 0 has the first turn."""

import pytest

from party.room.activities.writing import OVERTIME_SECONDS, WRITING_SECONDS
from party.room.evening.planning import TEACHING_CARD
from tests.support.evenings import (
    NAMES,
    at_the_tables,
    evening,
    for_two,
    go_to,
    in_play,
    in_the_final,
    rival_of,
    started,
    tables,
    where,
)


@pytest.mark.parametrize(
    ("occasion", "kinds"),
    [
        ("party", ["circle", "tables", "quick", "final", "awards"]),
        ("celebration", ["circle", "quick", "tribute"]),
        ("team", ["tables", "circle", "awards"]),
        ("class", ["tables", "circle", "awards"]),
    ],
)
def test_each_occasion_has_its_acts_and_ends_with_the_album(room, occasion, kinds):
    started(room, occasion, title=" El cumple ", honoree="p1")
    now = evening(room)
    assert [*dict.fromkeys(now["acts"])] == [*kinds, "album"]
    assert (now["occasion"], now["title"], room.board.view["party"]["format"]) == (
        occasion,
        "El cumple",
        "stage",
    )


@pytest.mark.parametrize(("guests", "first"), [(3, "circle"), (10, "circle"), (11, "tables")])
def test_a_party_of_up_to_ten_opens_with_its_circle(room, guests, first):
    started(room, names=map(str, range(guests)))
    assert where(room) == (first, "writing")


def test_it_takes_two_guests_a_sound_length_and_for_a_celebration_a_name(room):
    def refusal(**fields):
        return room.host.refused("start_evening", **{"occasion": "party", "minutes": 45, **fields})

    room.join("Ana")
    assert refusal() == "not_allowed"
    room.join("Bo")
    assert [refusal(minutes=14), refusal(minutes=181), refusal(occasion="x")] == ["malformed"] * 3
    assert refusal(occasion="celebration") == "no_letters"
    assert refusal(occasion="celebration", honoree="p9") == "not_allowed"
    assert (refusal(), refusal()) == (None, "not_allowed")


def test_an_act_opens_with_a_card_and_nobody_arranges_a_duel_of_their_own(room):
    ana, *_ = room.join(*NAMES)
    room.host.does("start_evening", occasion="team", minutes=45)
    assert (room.board.view["scene"], ana.can("ready"), room.host.can("deal")) == (
        "evening",
        False,
        False,
    )
    room.wait(TEACHING_CARD)
    assert (room.board.view["scene"], ana.phase, len(tables(room))) == ("tables", "writing", 2)


def test_nobody_who_missed_the_call_is_dealt_in_and_a_latecomer_joins_a_side(room):
    people = room.join(*NAMES, "Eva")
    room.host.does("start_evening", occasion="team", minutes=45)
    room.wait(TEACHING_CARD, gone=people[4:])
    room.host.does("go_on")
    assert people[4].phase is None
    assert room.join("Tarde")[0].phase == "writing"
    assert sorted(len(side) for sides in tables(room) for side in sides) == [1, 1, 1, 2]


def test_a_table_that_has_not_written_in_time_closes_and_the_others_play_on(room):
    ana, *_ = people = at_the_tables(room)
    for person in (ana, rival_of(ana, people)):
        person.does("write", phrase="sol")
    room.wait(WRITING_SECONDS)
    room.wait(OVERTIME_SECONDS)
    assert sorted(str(each.me["note"]) for each in people) == [
        "None",
        "None",
        "out_of_time",
        "out_of_time",
    ]
    assert where(room) == ("tables", "playing")


def test_when_play_runs_out_each_side_gets_one_last_guess_whoever_had_the_turn(room):
    ana, *_ = people = in_play(room)
    bo, (cai, dan) = (
        rival_of(ana, people),
        [each for each in people if each.me["duel"] != ana.me["duel"]],
    )
    room.wait(300)
    assert [(each.can("draw"), each.can("guess")) for each in people] == [(False, True)] * 4
    assert ana.does("guess", text="sal").refused("guess", text="sol") == "not_allowed"
    assert bo.does("guess", text="sol").duel["winner"] == bo.me["side"]
    cai.does("guess", text="sal")
    assert (dan.does("guess", text="col").phase, dan.duel["winner"]) == ("story", None)
    assert evening(room)["scores"][0].items() >= {"player": bo.id, "points": 14}.items()


def test_a_table_that_is_still_telling_is_told_that_the_room_waits_and_has_its_three_minutes(room):
    ana, *_ = people = in_play(room, occasion="team")
    slow = next(each for each in people if each.me["duel"] != ana.me["duel"])
    for person in (slow, ana):
        person.does("concede")
    room.wait(100)
    assert not evening(room)["room_is_waiting"]
    for person in (rival_of(ana, people), ana):
        person.does("finish")
    room.wait(79)
    assert (evening(room)["room_is_waiting"], slow.phase) == (True, "story")
    room.wait(1)
    assert (evening(room)["act"], where(room)[1]) == (1, "card")


def test_no_clock_bounds_a_story_that_keeps_nobody_waiting_until_it_is_forgotten(room):
    ana, bo, *_ = in_the_final(room)
    bo.does("concede")
    room.wait(599)
    ana.does("next_question", asked=0)
    for seconds, phase in [(599, "story"), (1, None)]:
        room.wait(seconds)
        assert ana.phase == phase


def test_the_host_can_add_time_once_for_each_tap_or_turn_the_clocks_off(room):
    ana, *_ = started(room, "team")
    more = {"act": 0, "seconds": evening(room)["seconds"]}
    assert room.host.does("add_time", **more).refused("add_time", **more) == "stale"
    room.wait(WRITING_SECONDS + 59)
    room.host.does("set_pace", pace="untimed")
    room.wait(3600)
    assert ana.phase == "writing"


def test_whoever_finishes_early_can_write_for_the_circle(room):
    ana, *_ = people = in_play(room, occasion="team")
    theme = evening(room)["circle_theme"]
    ana.does("concede").does("finish").does("write_ahead", phrase="zarzaparrilla")
    assert "zarza" not in str([each.view for each in (*people[1:], room.host)])
    go_to(room, "circle")
    assert (ana.circle["theme"], ana.me["circle"]["typed"]) == (theme, "zarzaparrilla")


def test_the_final_is_between_the_two_leaders_and_one_who_has_left_gives_way(room):
    people = in_play(room, names=(*NAMES, "Eva", "Flor"))
    for person in people:
        if person.can("concede"):
            person.does("concede")
    first, second, third, *_ = (row["player"] for row in evening(room)["scores"])
    go_to(room, "final")
    assert (tables(room), room.board.view["scene"]) == ([((first,), (second,))], "duel")
    room.host.does("remove", player=first)
    assert tables(room) == [((second,), (third,))]


def test_a_phrase_outlives_a_rival_who_leaves(room):
    ana, bo, *_ = people = started(room)
    go_to(room, "final")
    ana.does("write", phrase="zarzaparrilla")
    bo.does("leave")
    assert (tables(room), ana.me["typed"]) == ([((ana.id,), (people[2].id,))], "zarzaparrilla")
    assert "zarza" not in str([each.view for each in (*people[1:], room.host)])


def test_two_people_have_no_clock_and_their_stories_wait_for_them(room):
    ana, bo = for_two(room)
    for step in (
        lambda: ana.does("write", phrase="sol"),
        lambda: bo.does("write", phrase="mar"),
        lambda: bo.does("concede"),
    ):
        step()
        room.wait(3600)
        assert (evening(room)["countdown"], ana.phase is None) == (None, False)


def test_only_two_people_may_start_with_no_length(room):
    room.join(*NAMES)
    assert room.host.refused("start_evening", occasion="party") == "malformed"


def test_two_play_on_with_a_rematch_on_new_themes_and_go_to_the_album_when_both_finish(room):
    ana, bo = started(room, "two", minutes=None, names=NAMES[:2])
    couples = {theme.title["es"] for theme in room.themes.values() if theme.pack == "couples"}
    for then in ("rematch", "finish"):
        offered = [each["es"] for each in ana.duel["suggestions"]]
        assert set(offered) <= couples
        ana.does("propose", theme=offered[0])
        bo.does("accept", theme=offered[0]).does("write", phrase="sol")
        ana.does("write", phrase="mar").does("concede").does(then)
        bo.does(then)
        couples.remove(offered[0])
        for shuffles in range(30 if ana.duel else 0):
            assert {
                each["es"] for each in ana.does("shuffle", shuffles=shuffles).duel["suggestions"]
            } <= couples
    assert (where(room), evening(room)["scores"][0]["wins"]) == (("album", "card"), 2)


def test_a_guest_of_honour_is_in_the_theme_is_no_candidate_and_comes_last_though_they_arrive_late(
    room,
):
    people = started(room, "celebration", minutes=20, honoree_name="Eva", names=(*NAMES, *"FGHIJK"))
    (eva,) = room.join("eva")
    room.host.does("set_honoree", player=eva.id)
    assert "Eva" in eva.circle["theme"]
    for person in (eva, *people):
        person.does("circle_write", phrase="sol")
    authors = []
    while circle := room.board.circle:
        assert eva.id not in circle["candidates"]
        authors += [circle["author"]] if circle["phase"] == "story" else []
        room.wait(55)
        room.host.refused("circle_next", number=circle["number"], phase=circle["phase"])
    assert (authors.index(eva.id), len(authors) < 11) == (len(authors) - 1, True)


def test_an_evening_that_runs_late_sheds_rounds(room):
    started(room, "team", minutes=60, names=(*NAMES, "Eva", "Flor"))
    planned = evening(room)["acts"].count("tables")
    room.now += 52 * 60
    room.host.does("next_act", act=0)
    assert (planned > 3, evening(room)["acts"]) == (True, ["tables", "circle", "awards", "album"])


def test_next_act_ends_the_act_that_it_names_and_after_the_last_there_is_no_evening(room):
    ana, *_ = in_play(room, occasion="team")
    assert room.host.does("next_act", act=0).refused("next_act", act=0) == "stale"
    while now := evening(room):
        room.host.does("next_act", act=now["act"])
    assert ana.can("ready")


def test_stopping_leaves_the_duels_to_go_on_as_free_play(room):
    people = in_play(room)
    room.wait(300)
    room.host.does("stop_evening")
    assert (evening(room), sum(each.can("draw") for each in people)) == (None, 2)


def test_only_kept_phrases_are_voted_on_never_ones_own_and_only_winners_are_shown(room):
    ana, bo, cai, dan = people = at_the_tables(room)
    for person, phrase in zip(people, ("sol", "mar", "río", "zarzaparrilla"), strict=True):
        person.does("write", phrase=phrase)
    room.host.does("end_round")
    told = {each: each.me["told"]["id"] for each in people}
    assert bo.refused("keep", told=told[ana], kept=True) == "not_allowed"
    for person in people:
        person.does("keep", told=told[person], kept=True)
    dan.does("keep", told=told[dan], kept=False)
    go_to(room, "awards")
    assert sorted(each["text"] for each in evening(room)["nominees"]) == ["mar", "río", "sol"]
    assert ana.refused("award_vote", award="funniest", told=told[ana]) == "not_allowed"
    for voter, choice in [(ana, bo), (bo, ana), (cai, ana), (dan, ana)]:
        voter.does("award_vote", award="funniest", told=told[choice])
        voter.does("award_vote", award="moving", told=told[bo if voter is cai else cai])
    awards = [(each["award"], each["players"]) for each in evening(room)["awards"]]
    assert awards == [("funniest", [ana.id]), ("moving", [cai.id])]
    assert {row["player"] for row in evening(room)["scores"]} == {each.id for each in people}


def test_a_name_with_an_article_makes_good_spanish(room):
    plan = {"honoree_name": "el abuelo", "themes": ["Una frase muy de {name}"]}
    room.host.does("plan_evening", occasion="celebration", minutes=45, **plan)
    room.join(*NAMES)
    assert (
        room.host.does("start_evening").view["evening"]["circle_theme"]
        == "Una frase muy del abuelo"
    )


def test_only_stories_that_were_told_in_this_evening_are_voted_on(room):
    people = in_play(room, occasion="team")
    room.host.does("end_round").does("stop_evening").does("end_stories")
    room.host.does("start_evening", occasion="team", minutes=45)
    go_to(room, "circle")
    for person in people[:3]:
        person.does("circle_write", phrase="mar")
    room.host.does("close_circle")
    for person in people:
        for told in [each for each in room.told.values() if each.author == person.id]:
            person.does("keep", told=told.id, kept=True)
    go_to(room, "awards")
    assert (len(room.told), where(room)) == (7, ("awards", "results"))


def test_the_final_has_an_award_and_more_time_does_not_stretch_the_ceremony(room):
    ana, bo, *_ = started(room)
    go_to(room, "final")
    ana.does("write", phrase="sol")
    bo.does("write", phrase="mar").does("concede")
    go_to(room, "awards")
    before = evening(room)
    assert [(each["award"], each["players"]) for each in before["awards"]] == [
        ("duellist", [ana.id]),
        ("final", [ana.id]),
        ("champion", [ana.id]),
    ]
    room.host.does("add_time", act=before["act"], seconds=before["seconds"])
    assert evening(room)["countdown"] == before["countdown"]


def test_one_table_of_three_that_is_done_hurries_nobody(room):
    ana, *_ = people = in_play(room, names=(*NAMES, "Eva", "Flor"))
    rival = rival_of(ana, people)
    room.host.does("end_round")
    for person in (ana, rival):
        person.does("finish")
    assert (where(room), evening(room)["room_is_waiting"]) == (("tables", "stories"), False)


def test_the_computer_is_not_dealt_in_when_its_rival_leaves(room):
    ana, *_ = room.join(*NAMES)
    ana.does("challenge", level="easy")
    room.host.does("start_evening", occasion="team", minutes=45)
    room.wait(TEACHING_CARD)
    ana.does("leave")
    assert not any(each.computer for each in room.party.players.values())
