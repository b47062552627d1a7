"""Messages that are more or less well formed."""

import json

from msgspec.structs import fields

from party.room.rules import RULES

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


def a_message(dice, guest, name, /, **values):
    """Usually that command, each field of which may be sound, odd or missing."""
    sound = guest.command(name, letter=dice.choice(guest.view["me"]["letters"] or "A"), **values)
    sound.setdefault("keep", False)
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
