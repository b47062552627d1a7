"""Generated messages from a circle's guests, its host, a stranger and a watcher."""

import json
import re
from collections import Counter
from random import Random

import pytest

from party.game.alphabet import letters_of
from party.storage.reading import read
from tests.stress.circles import wrong_guess
from tests.stress.insisting import judged
from tests.stress.rubbish import ERRORS, SHAPES, a_message
from tests.support.guests import Guest, host, joined, watcher
from tests.support.random_commands import marked
from tests.support.size import sized

PHASES = ("writing", "solving", "voting", "story")
OF_THE_CIRCLE = [name for name in SHAPES if "circle" in name] + ["set_pace"]
# What ends a phase early is seldom picked, so that each lasts.
WEIGHTS = {"quit": 0.05, "close_circle": 0.1, "circle_next": 1, "circle_pass": 1, "set_pace": 1}
WEIGHTS |= {"circle_draw": 30, "circle_choose": 30, "circle_guess": 3}


def a_name(dice, guest):
    """Mostly of a command on offer. Nobody starts a duel, and the host keeps to the circle."""
    names = [*OF_THE_CIRCLE, "join", "quit"]
    offered = [name for name in names if guest.can(name)]
    choices = [*offered, dice.choice(OF_THE_CIRCLE)]
    return dice.choices(choices, [*(WEIGHTS.get(name, 10) for name in offered), 4])[0]


def new_mark(dice, used):
    """Among a hundred thousand, two would be alike by chance, and look like a leak."""
    while (mark := marked(dice)) in used:
        pass
    used.add(mark)
    return mark


def sound_fields(dice, guest, circle, used):
    """A fitting value for each field. `circle` is the saved one, which knows the answer."""
    fields = {
        "name": new_mark(dice, used).lower(),
        "theme": "La niñez",
        "phrases": None,
        "quick": False,
        "photo": None,
        "pace": dice.choice(["normal", "slow", "untimed"]),
        "phrase": f"{new_mark(dice, used)} AEIOU",
    }
    if circle and circle.solo:
        texts = [circle.solo.sheet.phrase.typed, *[wrong_guess(guest.circle)] * 3]
        fields |= {"text": dice.choice(texts), "asked": circle.asked}
        fields["player"] = dice.choice(circle.candidates or ["p1"])
    return fields


def phase_in(circle):
    return circle and (circle["id"], circle["number"], circle["phase"])


def assert_heard_no_secret(guest, authors):
    """`authors` has the writer of each phrase, by the eight letters that mark it."""
    known = {mark for mark, author in authors.items() if author is guest}
    for packet in guest.heard:
        if not packet.startswith('42["view"'):
            continue
        view = json.loads(packet[2:])[1]
        if circle := view.get("circle"):
            board = circle.pop("board") or ""
            if circle["phase"] == "solving":
                boards = board + "".join(frame.pop("board") for frame in circle["frames"])
                shown = letters_of(boards) + (circle["last"] or {}).get("letter", "")
                assert set(shown) <= set(circle["tried"])
            else:
                known.add(board[:8])
        if own := view.get("me", {}).get("circle"):
            # It repeats what the board showed.
            del own["wrong"]
        assert authors.keys() & re.findall("[A-Z]{8}", json.dumps(view).upper()) <= known


@pytest.mark.timeout(3600)
def test_each_generated_message_in_a_circle_is_refused_or_obeyed_and_shows_no_secret(rigged):
    rigged.rig(clock="stopped")
    dice, tally, authors, obeyed = Random(11), Counter(), {}, set()
    guests = joined(rigged, "Ana", "Bo", "Cai", "Dan", "Eva")
    desk, phase, marks = host(rigged), None, set()
    guests += [desk, Guest(rigged), watcher(rigged)]
    (path,) = rigged.data.glob("*.sqlite3")
    for _ in range(sized(2500, 50_000)):
        if dice.random() < 0.005:
            rigged.rig(skip=30)
        # The tick after a change of phase may change more, which is no refusal's doing.
        while phase != (phase := phase_in(desk.catch_up().circle)):
            rigged.rig(skip=0)
        guest = dice.choice(guests).catch_up()
        offered, before = guest.view["me"]["actions"], read(path).party
        fields = sound_fields(dice, guest, before.floor, marks)
        event, message = a_message(dice, guest, a_name(dice, guest), **fields)
        authors[fields["phrase"][:8]] = guest
        answer = judged(guest, event, message)
        tally[before.floor and before.floor.phase, answer["ok"]] += 1
        if not answer["ok"]:
            assert answer["error"] in ERRORS, (event, message)
            assert read(path).party == before
        elif event == "command":
            assert message["type"] in offered
            obeyed.add(message["type"])
    for guest in guests:
        assert_heard_no_secret(guest.catch_up(), authors)
    print(dict(tally))
    assert rigged.errors == ""
    assert all(tally[phase, ok] for phase in PHASES for ok in (True, False))
    assert obeyed >= set(OF_THE_CIRCLE)
