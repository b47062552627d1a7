from tests.support.guests import host, joined, start


def dealt(desk):
    duels = desk.catch_up().does("deal", size=1).view["desk"]["duels"]
    return sorted(player for duel in duels for side in duel["sides"] for player in side)


def until_away(server, desk, player):
    while player not in desk.catch_up().view["lobby"]["gone"]:
        server.rig(skip=61)


def test_someone_who_went_home_in_a_pause_is_not_dealt_in(rigged):
    desk, (_, _, cai) = host(rigged), joined(rigged, "Ana", "Bo", "Cai")
    desk.does("pause", paused=True)
    cai.close()
    until_away(rigged, desk, "p3")
    assert dealt(desk.does("pause", paused=False)) == ["p1", "p2"]


def test_phones_that_lock_in_a_pause_do_not_cost_a_duel_its_stage(rigged):
    desk, (ana, bo, cai, dan) = host(rigged), joined(rigged, "Ana", "Bo", "Cai", "Dan")
    start(ana, bo)
    start(cai, dan)
    desk.does("pause", paused=True)
    for guest in (ana, bo):
        guest.close()
        until_away(rigged, desk, guest.id)
    assert desk.does("pause", paused=False).duel["id"] == "d1"


def test_after_a_restart_only_those_who_have_come_back_are_dealt_in_or_paired(rigged):
    ana, bo, cai = joined(rigged, "Ana", "Bo", "Cai")
    cai.does("ready", ready=True)
    rigged.restart()
    assert ana.connect().does("ready", ready=True).duel is None
    bo.connect()
    assert dealt(host(rigged)) == ["p1", "p2"]


def test_a_host_who_plays_is_present_while_at_the_desk_and_no_longer(rigged):
    desk, (own, _, cai) = host(rigged), joined(rigged, "Anfitriona", "Bo", "Cai")
    assert cai.ask("attend", {"tokens": [own.token]})["error"] == "not_allowed"
    on_the_phone = host(rigged)
    assert on_the_phone.ask("attend", {"tokens": [own.token]})["players"] == ["p1"]
    own.close()
    cai.close()
    until_away(rigged, desk, "p3")
    assert dealt(desk) == ["p1", "p2"]
    on_the_phone.close()
    until_away(rigged, desk, "p1")


def test_a_restart_leaves_the_bowl_with_its_holder_whoever_is_back_first(rigged):
    people = joined(rigged, "Ana", "Bo", "Cai")
    host(rigged).does("set_pace", pace="untimed").does("open_circle", theme="Mar")
    for guest in people:
        guest.catch_up().does("circle_write", phrase="sol")
    rigged.restart()
    people[1].connect()
    rigged.rig(skip=1)
    assert people[1].catch_up().circle["turn"] == "p1"
