"""Generated messages from everyone at a party, against a server whose memory is capped."""

from collections import Counter
from random import Random

import psutil
import pytest

from tests.stress.rubbish import ERRORS, SHAPES, a_message
from tests.support.guests import Guest, joined, start, watcher
from tests.support.server import Server
from tests.support.size import sized
from tests.support.systems import linux_only

MEMORY_CAP = 256 * 2**20
SECRETS = ("zarzaparrilla efervescente", "quebrantahuesos melancolico")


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
        event, message = a_message(dice, guest, dice.choice(offered * 6 + list(SHAPES)))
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
@linux_only
def test_each_generated_message_is_refused_or_obeyed_by_the_rules(tmp_path):
    import resource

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
