import time
from random import Random

import pytest

from tests.support.guests import Guest, TurnedAway, host, joined, next_move, start, watcher


def does_something(guest, dice):
    """What a guest would do, who leaves only when they have told a story."""
    duel, view = guest.catch_up().duel, guest.view
    if guest.can("accept"):
        return guest.tries("accept", theme=duel["theme"])
    if guest.can("propose") and duel["theme"] is None:
        return guest.tries("propose", theme="Viajes")
    if guest.can("write") and not view["me"]["phrase"]:
        return guest.tries("write", phrase="Oso")
    if guest.can("guess") and dice.random() < 0.4:
        return guest.tries("guess", text="oso")
    if move := next_move(view, "oso"):
        return guest.tries(move[0], **move[1])
    if guest.can("predict") and dice.random() < 0.1:
        return guest.tries("predict", duel=(view["stage"] or duel)["id"], side=0, text="oso")
    return None


@pytest.mark.parametrize("format", ["stage", "tables"])
def test_thirty_guests_finish_an_evening_while_some_leave_return_and_arrive_late(server, format):
    dice, board = Random(2), watcher(server)
    host(server).does("configure", format=format).close()
    here, away, told = joined(server, *map(str, range(24))), [], set()
    mishaps = ["late"] * 6 + ["drop", "leave"] * 4 + ["quit"] * 2
    dice.shuffle(mishaps)
    while mishaps or any(guest not in told for guest in here + away):
        here += [guest.connect() for guest in away]
        away = []
        match mishaps.pop() if mishaps else None:
            case "late":
                here += joined(server, f"late {len(mishaps)}")
            case "drop":
                away.append(here.pop(dice.randrange(len(here))))
                away[-1].close()
            case "quit":
                here.pop(dice.randrange(len(here))).does("quit").close()
            case "leave":
                dice.choice(here).catch_up().tries("leave")
        waiting = [guest for guest in here if guest not in told]
        for guest in here:
            does_something(guest, dice)
            if guest.can("finish"):
                told.add(guest.does("finish"))
            elif guest.can("ready") and (guest in waiting or len(waiting) == 1):
                guest.tries("ready", ready=True)
        board.catch_up()
    assert len(here) + len(away) == 28
    final = host(server).does("podium", podium=True).view["lobby"]
    assert told.issuperset(here)
    assert final["standings"][0]["wins"] > 0
    for screen in (*here, board):
        screen.until(lambda view: view["lobby"] == final and view["duel"] is None)


def test_a_rival_is_told_after_a_minute_and_the_next_pair_gets_an_abandoned_stage(rigged):
    ana, bo, cai, dan = joined(rigged, "Ana", "Bo", "Cai", "Dan")
    start(ana, bo)
    start(cai, dan)

    def gone_after_a_while(guest):
        guest.close()
        while guest.id not in board.view["lobby"]["gone"]:
            rigged.rig(skip=61)
            for each in (board, cai, dan, *([bo] if guest is ana else [])):
                each.catch_up()

    board = watcher(rigged)
    gone_after_a_while(ana)
    bo.until(lambda view: view["me"]["rivals_gone"])
    assert cai.duel["phase"] == "waiting"
    gone_after_a_while(bo)
    assert cai.catch_up().duel["phase"] == "playing"


def test_begin_appears_by_itself_when_a_story_has_had_three_minutes(rigged):
    ana, bo, cai, dan = joined(rigged, "Ana", "Bo", "Cai", "Dan")
    start(ana, bo)
    start(cai, dan)
    ana.does("concede")
    rigged.rig(skip=180)
    cai.until(lambda view: "begin" in view["me"]["actions"])


def test_a_removed_players_token_is_refused_from_then_on(server):
    (ana,) = joined(server, "Ana")
    host(server).does("remove", player=ana.id)
    assert ana.until_dropped()
    with pytest.raises(TurnedAway):
        ana.connect()


def test_a_whole_room_is_resumed_after_a_kill(server):
    guests = joined(server, *"ABCDEFG")
    desk = host(server).does("configure", format="tables")
    desk.does("pair", sides=[["p3", "p4"], ["p5"]])
    start(*guests[:2], ("sol", "mar"))
    for guest in guests[:2]:
        guest.does("share", shared=True)
    guests[5].catch_up().does("predict", side=0, text="mar").does("invite", player="p7")
    desk.does("pause", paused=True).does("lock", locked=True)
    before = [guest.connect().view for guest in guests]
    server.restart()
    for guest in guests[5:]:
        guest.connect()
    assert [guest.connect().view for guest in guests] == before


def test_reactions_reach_the_board_from_players_at_a_limited_rate(server):
    board, (ana, bo) = watcher(server), joined(server, "Ana", "Bo")
    assert Guest(server).ask("signal", {"kind": "wow"})["error"] == "not_allowed"
    assert ana.ask("signal", {"kind": "<img>"})["error"] == "malformed"
    began = time.monotonic()
    sent = sum(ana.ask("signal", {"kind": "wow"})["ok"] for _ in range(40))
    assert 6 <= sent <= 7 + time.monotonic() - began
    assert board.catch_up().signals == [{"kind": "wow", "player": "p1"}] * sent
    assert bo.catch_up().signals == []
