"""A text that was not allowed reaches only its author's side and the queue."""

import json
from collections import Counter
from random import Random

import pytest

from party.room.album.contents import album_of
from tests.support.random_commands import fields_for, marked, pick_a_command
from tests.support.room import Room, saved_and_read
from tests.support.size import sized

# The field in which each command carries a text that is meant for others.
TYPED = {"join": "name", "propose": "theme", "keep": "note", "write": "phrase"}
TYPED |= {"circle_write": "phrase", "write_ahead": "phrase"}


def side_of(person):
    match = person.match
    return match and (match.id, match.side_of(person.id))


class Lesson:
    """Knows what may be shown from what was sent, and not from the party's own record."""

    def __init__(self, seed):
        self.dice, self.room = Random(seed), Room(Random(seed))
        self.pupils = [self.room.device(f"seat {number}") for number in range(6)]
        self.room.host.does("moderate", moderated=True)
        # Each text that must not be shown, with its author and the side that it was written for.
        self.unread = {}
        self.seen = Counter()

    def go_on(self):
        room, dice, luck = self.room, self.dice, self.dice.random()
        if luck < 0.02:
            room.party = saved_and_read(room.party)
        elif luck < 0.08:
            room.wait(dice.choice([5, 70, 200]))
        elif luck < 0.12:
            self.send(room.host, "circle_next")
        elif luck < 0.26:
            self.send(room.host, dice.choice(["allow", "allow", "allow", "send_back"]))
        else:
            person = dice.choice([*self.pupils, *self.pupils, room.host])
            self.send(person, pick_a_command(person, dice))

    def send(self, person, name):
        room, moderated = self.room, self.room.party.settings.moderated
        fields = fields_for(name, room, person, self.dice)
        fields["moderated"] = self.dice.random() < 0.8
        if name == "propose":
            fields["theme"] = marked(room.marks).lower()
        review = room.reviewer.view["review"] if name == "allow" else None
        queue = {each["item"]: each for each in review or []}
        side = side_of(person)
        if person.refused(name, **fields):
            return
        if name in TYPED and moderated and (text := fields[TYPED[name]]):
            self.unread[text[:8].upper()] = person.me["id"], name in ("write", "propose") and side
        if name == "allow":
            for item in queue.keys() & fields["items"]:
                self.unread.pop(queue[item]["text"][:8].upper(), None)
                self.seen[queue[item]["kind"]] += 1
        self.seen[name] += 1

    def check(self):
        room = self.room
        # A board spells a phrase out a letter at a time.
        for match in room.matches.values():
            for sheet in match.duel.sheets if match.duel else ():
                assert sheet.phrase.boxes[:8] not in self.unread
        if room.circle and room.circle.solo:
            assert room.circle.solo.sheet.phrase.boxes[:8] not in self.unread
        album = str(album_of(room.party))
        for viewer in (*self.pupils, room.host, room.board):
            view = viewer.view
            me, own = view["me"]["id"], json.dumps(view.pop("me")).upper()
            shared = (json.dumps(view) + album).upper()
            for text, (author, side) in self.unread.items():
                assert text not in shared
                assert text not in own or (me and me == author) or side_of(viewer) == (side or 0)


def taught(seed):
    lesson = Lesson(seed)
    for _ in range(350):
        before = lesson.room.party
        lesson.go_on()
        if lesson.room.party is not before:
            lesson.check()
    return lesson


@pytest.mark.parametrize("seed", range(sized(4, 300)))
def test_no_text_that_was_not_allowed_reaches_anyone_but_its_authors_side_and_the_queue(seed):
    taught(seed)


def test_random_lessons_reach_duels_circles_and_the_album():
    wanted, seen = {"name", "theme", "phrase", "note", "draw", "circle_guess", "configure"}, set()
    for seed in range(40):
        seen |= taught(seed).seen.keys()
        if seen >= wanted:
            return
    pytest.fail(f"never {wanted - seen}")
