from collections import Counter
from functools import partial
from itertools import cycle
from random import Random

import pytest

from party.game.alphabet import letters_of
from tests.stress.circles import gather, next_command, wrong_guess
from tests.stress.insisting import insist, judged
from tests.support.guests import watcher
from tests.support.proxy import Proxy
from tests.support.size import sized


def assert_acted_once(command, guest, before, after):
    own = guest.view["me"]["circle"]
    match command["type"]:
        case "open_circle":
            assert after["phase"] == "writing"
        case "circle_write":
            assert after["number"] == 1 or after["done"] == sorted([*before["done"], guest.id])
        case "circle_draw":
            assert after["bowl"] < before["bowl"]
            assert after["step"] == before["step"] + 1 or after["phase"] != "solving"
        case "circle_choose":
            assert set(after["tried"]) >= {*before["tried"], command["letter"]}
        case "circle_guess" if command["text"] == wrong_guess(before):
            assert (letters_of(own["wrong"]), after) == (letters_of(command["text"]), before)
        case "circle_guess":
            assert after["solved"] == [*before["solved"], guest.id]
        case "circle_vote":
            assert own["vote"] == command["player"]
        case "circle_question":
            assert after["asked"] == before["asked"] + 1
        case "circle_next" if before["number"] == before["total"]:
            assert after is None
        case "circle_next":
            assert (after["number"], after["phase"]) == (before["number"] + 1, "solving")


def send_twice(command, guest, proxy, referee):
    """The second time is as if the answer had been lost, whether or not the proxy lost it."""
    before, outcomes = referee.circle, []
    for _ in range(2):
        answer = insist(guest, proxy, partial(judged, guest, "command", command))
        assert answer.get("error") in (None, "stale", "not_allowed")
        # The next tick ends the moment for reading.
        referee.catch_up().until(lambda view: (view["circle"] or {}).get("wait") != "reading")
        outcomes.append((referee.circle, insist(guest, proxy, guest.catch_up).view["me"]))
    assert outcomes[0] == outcomes[1]
    assert_acted_once(command, guest, before, referee.circle)


@pytest.mark.timeout(3600)
def test_through_cuts_delays_and_stalls_each_circle_command_acts_once_and_all_agree(rigged):
    dice, sent, gains = Random(5), Counter(), Counter()
    screens, referee, circles = gather(rigged), watcher(rigged), sized(3, 50)
    with Proxy(rigged.port, seed=5, odds=(0.02, 0.005, 0.05)) as proxy:
        for screen in screens:
            insist(screen, proxy, partial(screen.connect, port=proxy.port))
        for guest in cycle(screens):
            if referee.circle is None and sent["open_circle"] == circles:
                break
            if command := next_command(guest, dice):
                if command["type"] == "circle_next":
                    gains.update({each["player"]: each["points"] for each in guest.circle["gains"]})
                send_twice(command, guest, proxy, referee)
                sent[command["type"]] += 1
                for screen in screens:
                    assert insist(screen, proxy, screen.catch_up).circle == referee.circle
    standings = watcher(rigged).view["lobby"]["standings"]
    assert Counter({each["player"]: each["points"] for each in standings}) == gains
    print(f"{circles} circles, {sent.total()} commands, {dict(proxy.mischief)}")
    assert proxy.mischief["cuts"]
    assert {"circle_choose", "circle_vote", "circle_question"} <= sent.keys()
