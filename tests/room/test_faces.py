import json

from party.locales import LANGUAGES, say
from party.room.people.faces import CHARACTERS, COLOURS
from tests.support.server import ROOT


def faces(room):
    return [tuple(each["face"].values()) for each in room.board.view["party"]["players"]]


def test_characters_repeat_only_when_they_run_out_and_no_face_does_in_a_full_party(room):
    room.join(*map(str, range(250)))
    assert len({character for character, _ in faces(room)[:CHARACTERS]}) == CHARACTERS >= 24
    assert len({colour for _, colour in faces(room)[:COLOURS]}) == COLOURS
    assert len(set(faces(room))) == 250


def test_a_guest_can_take_any_face_but_the_computers_even_in_a_pause(room):
    (ana,) = room.join("Ana")
    room.host.does("pause", paused=True)
    ana.does("set_face", character=23, colour=11)
    for character, colour in [(24, 0), (-1, 0), (0, 12)]:
        assert ana.refused("set_face", character=character, colour=colour) == "malformed"
    assert faces(room) == [(23, 11)]


def test_each_character_and_colour_has_a_drawing_and_a_name():
    drawings = json.loads((ROOT / "static/src/shared/faces/drawings.json").read_bytes())
    outlines = {str(each["layers"]) for each in drawings["characters"]}
    assert (len(outlines), len(drawings["colours"])) == (CHARACTERS + 1, COLOURS)
    for language in LANGUAGES:
        names = (say(language, f"phone.face.{each}") for each in ("characters", "colours"))
        assert [len(set(each.splitlines())) for each in names] == [CHARACTERS, COLOURS]
