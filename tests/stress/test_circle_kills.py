from collections import Counter
from random import Random

import pytest

from party.room.activities.circle import base as circles
from party.storage.reading import read
from tests.stress.circles import gather, next_command
from tests.stress.killing import kill_during
from tests.support.room import told_of
from tests.support.size import sized


class Ledger:
    """What the server has told the guests, and so may never take back."""

    def __init__(self):
        self.commands = Counter()
        self.phrases = {}
        self.gains = {}
        # The circle as it was last seen, and each guest's own part in the phrase that was up.
        self.circle = None
        self.parts = {}

    def note(self, guest):
        if (circle := guest.circle) is None:
            return
        if self.circle and phrase_up(self.circle) != phrase_up(circle):
            self.parts = {}
        self.circle = circle
        if circle["phase"] == "story":
            self.gains[phrase_up(circle)] = {g["player"]: g["points"] for g in circle["gains"]}
        if own := guest.view["me"]["circle"]:
            self.parts[guest.id] = {
                key: own[key] for key in ("wrong", "points", "vote") if own[key]
            }
            if own["typed"]:
                self.phrases[circle["id"], guest.id] = own["typed"]


def phrase_up(circle):
    return circle["id"], circle["number"]


def play(screens, dice, ledger):
    while True:
        for guest in screens:
            ledger.note(guest.catch_up())
            if (command := next_command(guest, dice)) and guest.ask("command", command)["ok"]:
                ledger.commands[command["type"]] += 1
                ledger.note(guest)


def assert_nothing_lost(party, ledger):
    for (name, player), typed in ledger.phrases.items():
        if circles.find(party) and name == circles.find(party).id:
            assert circles.written(party)[player].phrase.typed == typed
        else:
            assert told_of(party)[f"{name}-{player}"].text == typed
    seen, saved = ledger.circle, circles.find(party)
    if seen is None or saved is None or int(saved.id[1:]) > int(seen["id"][1:]):
        return
    assert saved.id == seen["id"]
    assert saved.step >= seen["step"]
    if saved.solo and saved.number == seen["number"]:
        assert len(saved.solo.sheet.bowl) <= seen["bowl"]
        assert set(saved.solo.sheet.tried) >= set(seen["tried"])
        for player, part in ledger.parts.items():
            assert {key: getattr(saved.attempts[player], key) for key in part} == part


def assert_no_half(party):
    """The circle and each contribution are rows apart, and must tell one story."""
    if (circle := circles.find(party)) is None:
        assert all(each.number for each in party.contributions.values())
        return
    assert len(circle.played & circles.written(party).keys()) == circle.number
    assert sorted(circle.solved) == sorted(p for p, each in circle.attempts.items() if each.points)
    if circle.phase == "voting":
        assert sum(bool(each.vote) for each in circle.attempts.values()) < len(party.players)
    if circle.solo:
        written = circles.written(party)[circle.author]
        assert written.phrase == circle.solo.sheet.phrase
        assert bool(written.number) == (circle.phase == "story")


def assert_points_are_those_of_the_stories(party, ledger):
    gains = dict(ledger.gains)
    if (circle := circles.find(party)) and circle.phase == "story":
        # The kill may have come before anyone saw it.
        gains.setdefault((circle.id, circle.number), {g.player: g.points for g in circle.gains})
    points = Counter({player.id: player.points for player in party.players.values()})
    assert points == sum(map(Counter, gains.values()), Counter())


@pytest.mark.timeout(3600)
def test_kills_during_circles_lose_nothing_acknowledged_and_leave_no_half_of_anything(server):
    dice, ledger, kills = Random(3), Ledger(), 0
    screens = gather(server)
    (path,) = server.data.glob("*.sqlite3")
    while kills < sized(12, 200) or not ledger.commands["circle_next"]:
        kill_during(lambda: play(screens, dice, ledger), server, dice)
        kills += 1
        party = read(path).party
        assert_nothing_lost(party, ledger)
        assert_no_half(party)
        assert_points_are_those_of_the_stories(party, ledger)
        for screen in screens:
            screen.connect()
    print(f"{kills} kills, {ledger.commands.total()} acknowledged: {dict(ledger.commands)}")
