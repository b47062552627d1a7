import sqlite3
from contextlib import closing
from random import Random

import pytest

from party.storage.reading import read
from tests.stress.killing import kill_during
from tests.support.guests import PHRASES, joined, next_move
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
                    last = duel["last"]
                    acknowledged[duel["id"], duel["step"]] = last["type"], last.get("tile")


def assert_whole(path, acknowledged):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as database:
        rows = database.execute(
            "SELECT match, step, json_extract(value, '$.type'), json_extract(value, '$.tile'), "
            "json_extract(value, '$.side') FROM moves ORDER BY rowid"
        ).fetchall()
    assert acknowledged.items() <= {row[:2]: row[2:4] for row in rows}.items()
    for match in read(path).party.matches.values():
        if match.duel:
            moves = [row for row in rows if row[0] == match.id]
            assert [row[1] for row in moves] == list(range(1, match.duel.step + 1))
            for side, sheet in enumerate(match.duel.sheets):
                drawn = [row[3] for row in moves if row[3] and row[4] == side]
                assert len(sheet.bowl | set(drawn)) == len(sheet.bowl) + len(drawn) == 31


@pytest.mark.timeout(3600)
def test_kills_at_random_moments_lose_no_acknowledged_move_and_leave_no_half_of_one(server):
    dice, acknowledged, kills = Random(3), {}, 0
    guests = joined(server, "Ana", "Íñigo")
    while kills < sized(12, 200) or not acknowledged:
        kill_during(lambda: play(guests, acknowledged), server, dice)
        kills += 1
        assert_whole(*server.data.glob("*.sqlite3"), acknowledged)
        first, second = (guest.connect() for guest in guests)
        assert first.duel == second.duel
    print(f"{kills} kills, {len(acknowledged)} acknowledged moves")
