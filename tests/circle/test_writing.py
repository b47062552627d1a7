import pytest


def test_it_takes_three_free_people_and_the_host_to_open_one(room):
    ana, _ = room.join("Ana", "Bo")
    room.duel("Cai", "Dan")
    assert room.host.refused("open_circle", theme="Mar") == "not_allowed"
    room.join("Eva")
    assert ana.refused("open_circle", theme="Mar") == "not_allowed"
    assert room.host.refused("open_circle", theme=" ") == "no_letters"
    assert room.host.refused("open_circle", theme="Mar", phrases=0) == "malformed"
    assert (
        room.host.does("open_circle", theme="Mar").refused("open_circle", theme="Mar")
        == "not_allowed"
    )
    assert (room.board.circle["theme"], room.board.view["party"]["format"]) == ("Mar", "stage")


def test_everyone_who_is_free_is_in_it_and_so_is_whoever_comes_later(room):
    ana, bo = room.duel("Ana", "Bo")
    cai, *_ = room.join("Cai", "Dan", "Eva")
    room.host.does("open_circle", theme="Mar")
    assert [each.can("circle_write") for each in (ana, cai, *room.join("Tarde"))] == [
        False,
        True,
        True,
    ]
    assert ana.does("draw").duel["step"] == 1
    assert bo.does("concede").does("finish").can("circle_write")


def test_nobody_in_it_starts_a_duel(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    ana.does("ready", ready=True)
    cai.does("invite", player=bo.id)
    lobby = room.host.does("open_circle", theme="Mar").view["lobby"]
    assert (lobby["ready"], lobby["invites"]) == ([], {})
    assert not {"ready", "invite", "challenge"} & set(bo.me["actions"])
    assert not {"pair", "deal", "fill_table"} & set(room.host.me["actions"])


def test_writing_ends_when_all_who_are_present_have_written_or_passed(room, writers):
    ana, bo, cai, dan = writers
    dan.does("quit")
    ana.does("circle_write", phrase="sol")
    bo.does("circle_write", phrase="luna").does("circle_write", phrase="mar")
    assert (ana.circle["phase"], ana.circle["number"]) == ("writing", 0)
    circle = cai.does("circle_pass").circle
    assert (circle["phase"], circle["number"], len(circle["board"])) == ("solving", 1, 3)


def test_writing_ends_a_minute_after_two_thirds_are_done_and_half_a_minute_more(room, writers):
    for person in writers[:2]:
        person.does("circle_write", phrase="sol")
    room.wait(3600)
    writers[2].does("circle_pass")
    seen = []
    for seconds in (59, 1, 29, 1):
        room.wait(seconds)
        seen.append((room.board.circle["phase"], room.board.circle["overtime"]))
    assert seen == [("writing", False), ("writing", True), ("writing", True), ("solving", False)]


def test_with_fewer_than_two_phrases_it_closes_and_shows_none(room, writers):
    ana, bo, *_ = writers
    ana.does("circle_write", phrase="zarzaparrilla")
    bo.does("circle_write", phrase="olmo").does("circle_pass")
    room.host.does("circle_next")
    assert (bo.circle, bo.me["note"], bo.can("ready")) == (None, "circle_empty", True)
    assert "zarza" not in str([each.view for each in (*writers, room.host)]).lower()


@pytest.mark.parametrize(
    ("phrase", "error"),
    [("7 mares", "digits"), ("a/b", "character"), ("¿?", "no_letters"), ("a" * 121, "too_long")],
)
def test_a_bad_phrase_is_refused_as_in_a_duel_and_loses_nothing(writers, phrase, error):
    ana = writers[0].does("circle_write", phrase="sol")
    assert (ana.refused("circle_write", phrase=phrase), ana.me["circle"]["typed"]) == (error, "sol")


def test_a_command_for_another_circle_is_stale(room, writers):
    room.host.does("close_circle").does("open_circle", theme="Otro")
    assert writers[0].refused("circle_write", circle="c1", phrase="sol") == "stale"
    assert room.host.refused("close_circle", circle="c1") == "stale"


def test_a_pair_at_its_stories_joins_the_circle_instead_of_a_rematch(room):
    ana, _ = room.duel("Ana", "Bo")
    room.join("Cai", "Dan", "Eva")
    room.host.does("open_circle", theme="Mar")
    assert ana.does("concede").refused("rematch") == "not_allowed"
