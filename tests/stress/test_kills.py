from random import Random

import pytest

from party.storage.reading import read
from tests.stress.killing import kill_during
from tests.support.guests import PHRASES, joined, next_move
from tests.support.room import matches_of, told_of
from tests.support.size import sized


def next_command(guest, phrase, answer):
    """The next thing to do in an endless run of duels."""
    me = guest.view["me"]
    if guest.can("ready"):
        return None if guest.id in guest.view["lobby"]["ready"] else ("ready", {"ready": True})
    if guest.can("accept"):
        return "accept", {"theme": guest.duel["theme"]}
    if guest.can("propose") and guest.duel["theme"] is None:
        return "propose", {"theme": "La niñez"}
    if guest.can("write") and not me["phrase"]:
        return "write", {"phrase": phrase}
    return ("finish", {}) if guest.can("finish") else next_move(guest.view, answer)


def play(guests, acknowledged):
    while True:
        for guest, phrases in zip(guests, (PHRASES, PHRASES[::-1]), strict=True):
            move = next_command(guest.catch_up(), *phrases)
            if move and guest.tries(move[0], **move[1])["ok"] and guest.duel:
                duel = guest.duel
                if duel["step"]:
                    acknowledged.append(duel)


def assert_whole(path, acknowledged):
    """The last move that was acknowledged is saved, and at most one whole move after it."""
    party, seen = read(path).party, acknowledged[-1]
    if (match := matches_of(party).get(seen["id"])) is None:
        assert seen["phase"] == "story"
        assert {f"{seen['id']}-{player}" for player in party.players} <= told_of(party).keys()
        return
    duel, unheard = match.duel, match.duel.step - seen["step"]
    assert unheard in (0, 1)
    for side, (sheet, shown) in enumerate(zip(duel.sheets, seen["sides"], strict=True)):
        moved = unheard and duel.last.side == side
        assert len(sheet.bowl) == shown["bowl"] - bool(moved and duel.last.tile)
        assert (
            set(sheet.tried) - {unheard and duel.last.letter}
            <= set(shown["tried"])
            <= set(sheet.tried)
        )
    assert unheard or (duel.last.type, duel.last.tile) == (
        seen["last"]["type"],
        seen["last"].get("tile"),
    )
    assert (match.phase == "story") == (duel.winner is not None)


@pytest.mark.timeout(3600)
def test_kills_at_random_moments_lose_no_acknowledged_move_and_leave_no_half_of_one(server):
    dice, acknowledged, kills = Random(3), [], 0
    guests = joined(server, "Ana", "Íñigo")
    while kills < sized(12, 200) or not acknowledged:
        kill_during(lambda: play(guests, acknowledged), server, dice)
        kills += 1
        if acknowledged:
            assert_whole(*server.data.glob("*.sqlite3"), acknowledged)
        first, second = (guest.connect() for guest in guests)
        assert first.duel == second.duel
        # A move that was saved but never answered has now been shown.
        if first.duel and first.duel["step"]:
            acknowledged.append(first.duel)
    moves = {(each["id"], each["step"]) for each in acknowledged}
    print(f"{kills} kills, {len(moves)} acknowledged moves")
