from contextlib import suppress
from random import Random

import pytest

from party.room.album.contents import kept_in
from party.storage.reading import read
from tests.stress import circles
from tests.stress.killing import kill_during
from tests.support.guests import hurry, is_at_its_album, next_move
from tests.support.size import sized


class Over(Exception):
    pass


class Evening:
    """Four guests play it through, and note what they were told."""

    def __init__(self, server, dice):
        self.host, *self.guests = circles.gather(server)
        self.dice, self.commands = dice, 0
        self.phrases, self.points, self.act = {}, {}, 0

    def play(self):
        while not is_at_its_album(self.host.catch_up().view):
            now = self.host.view["evening"]
            points = {each["player"]: each["points"] for each in now["scores"]}
            assert now["act"] >= self.act
            assert all(points[player] >= had for player, had in self.points.items())
            self.points, self.act = points, now["act"]
            if not sum(self.move(guest.catch_up()) for guest in self.guests):
                # Kills come too often for a wait to run out, and would find the server idle.
                hurry(self.host, steps=1)
        raise Over

    def move(self, guest):
        if not (command := circles.next_command(guest, self.dice) or in_a_duel(guest)):
            return False
        if guest.ask("command", {**command, "keep": True})["ok"]:
            self.commands += 1
            if "phrase" in command:
                place = command.get("duel") or command["circle"]
                self.phrases[f"{place}-{guest.id}"] = command["phrase"]
        return True


def in_a_duel(guest):
    me = guest.view["me"]
    if guest.can("write") and not me["phrase"]:
        return guest.command("write", phrase=circles.phrase_of(guest.id))
    if me["duel"] and guest.duel["phase"] == "playing":
        move = next_move(guest.view, circles.answer_to(guest.duel["sides"][me["side"]]["board"]))
        return move and guest.command(move[0], **move[1])
    return guest.command("finish") if guest.can("finish") else None


@pytest.mark.timeout(3600)
@pytest.mark.parametrize("occasion", sized(["celebration"], ["party", "celebration", "team"]))
def test_through_kills_a_whole_evening_reaches_an_album_with_every_phrase(server, occasion):
    evening, kills = Evening(server, Random(5)), 0
    evening.host.does("start_evening", occasion=occasion, minutes=90, honoree_name="Sol")
    (path,) = server.data.glob("*.sqlite3")
    with suppress(Over):
        while kills < sized(8, 1000):
            kill_during(evening.play, server, evening.dice)
            kills += 1
            saved = {key: each.text for key, each in read(path).party.contributions.items()}
            assert evening.phrases.items() <= saved.items()
            for screen in (evening.host, *evening.guests):
                screen.connect()
        evening.play()
    kept = {each.id for each in kept_in(read(path).party)}
    assert len(kept) >= 4 and evening.phrases.keys() <= kept
    print(f"{occasion}: {kills} kills, {evening.commands} acknowledged, {len(kept)} phrases kept")
