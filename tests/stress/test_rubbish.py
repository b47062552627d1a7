"""Generated messages from everyone at a party, against a server whose memory is capped."""

import json
import resource
from collections import Counter
from dataclasses import fields
from random import Random

import psutil
import pytest

from party.room.rules import RULES
from tests.support.guests import Guest, joined, start, watcher
from tests.support.server import Server
from tests.support.size import sized

MEMORY_CAP = 256 * 2**20
SECRETS = ("zarzaparrilla efervescente", "quebrantahuesos melancolico")
SHAPES = {rule.name: shape for shape, rule in RULES.items()}
ERRORS = {
    *("too_fast", "malformed", "stale", "not_allowed", "digits", "character", "no_letters"),
    *("too_long", "too_short", "does_not_fit", "name_taken", "full"),
}
ODD = [
    *(None, True, False, 0, -1, 1, 2**70, 1.5, float("nan"), float("inf"), [], {}, [[], []]),
    *("", " ", "A", "ñ", "AE", "\x00", "\ud800", "\u202eaño", "e\u0301\u0301", "👩‍👩‍👧", "ß", "٣"),
    *("<img src=x>", "{{7*7}}", "'; DROP TABLE players;--", "../x", "9" * 400, "a" * 9000, "1,5º"),
    *("p1", "p3", "d1", "d2", [["p1"], ["p1"]], [["p3"], ["p4"]], "tables", "stage"),
    json.loads("[" * 200 + "]" * 200),
]


def a_message(dice, guest):
    name = dice.choice(guest.view["me"]["actions"] * 6 + list(SHAPES))
    sound = guest.command(name, letter=dice.choice(guest.view["me"]["letters"] or "A"))
    message = {"type": name}
    for field in fields(SHAPES[name]):
        if dice.random() < 0.97:
            keep = field.name in sound and dice.random() < 0.85
            message[field.name] = sound[field.name] if keep else dice.choice(ODD)
    if dice.random() < 0.05:
        message[dice.choice(["type", "language", "extra"])] = dice.choice(ODD)
    if dice.random() < 0.1:
        event = dice.choice(["command", "preview", "connect", "disconnect", "view", "signal", "*"])
        return event, dice.choice([*ODD, {"text": dice.choice(ODD), "board": dice.choice(ODD)}])
    return "command", message


def assert_no_secret_before_the_story(guest, own):
    for packet in guest.heard:
        if '"phase":"story"' in packet:
            return
        assert all(secret[:12] not in packet.lower() for secret in SECRETS if secret != own)


def a_round(server, dice, tally):
    """Sends messages until a new party's duel is over, or enough of them for one party."""
    duellists = joined(server, "Ana", "Bo")
    start(*duellists, SECRETS)
    strangers = [Guest(server) for _ in range(4)]
    guests = [*duellists, *joined(server, "Cai", "Dan"), *strangers, watcher(server)]
    referee = watcher(server)
    for _ in range(500):
        guest = dice.choice(guests)
        offered, before = guest.catch_up().view["me"]["actions"], referee.catch_up().duel
        event, message = a_message(dice, guest)
        answer = guest.ask(event, message)
        tally[answer.get("error", "obeyed")] += 1
        if not answer["ok"]:
            assert answer["error"] in ERRORS, (event, message)
            assert referee.catch_up().duel == before
        elif event == "command":
            assert message["type"] in offered
    for guest, own in zip(guests, [*SECRETS, *[None] * len(guests)], strict=False):
        assert_no_secret_before_the_story(guest.catch_up(), own)
        guest.close()
    referee.close()


@pytest.mark.timeout(3600)
def test_each_generated_message_is_refused_or_obeyed_by_the_rules(tmp_path):
    def capped():
        resource.setrlimit(resource.RLIMIT_DATA, (2 * MEMORY_CAP,) * 2)

    dice, tally = Random(11), Counter()
    with Server(tmp_path, preexec_fn=capped) as server:
        while tally.total() < sized(4000, 100_000):
            a_round(server, dice, tally)
            desk = Guest(server, server.host_key)
            desk.does("erase", party=desk.view["desk"]["party"]).close()
            server.code = desk.view["door"]["code"]
        memory = psutil.Process(server.process.pid).memory_info().rss
        print(f"{dict(tally)}, {memory / 2**20:.0f} MB")
        assert (memory < MEMORY_CAP, server.errors) == (True, "")
    assert {"obeyed", "malformed", "stale", "not_allowed"} <= tally.keys()
