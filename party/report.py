"""A moderated party's record, as a CSV for the teacher."""

import csv
import io
import re
from typing import Literal

from party.locales import say
from party.room.labels import likeness
from party.room.moderation.state import Item
from party.room.state import Language, Party

# Excel takes its separator from the system: a semicolon wherever decimals have a comma.
Separator = Literal[",", ";"]

# A spreadsheet would compute what begins so. It may also be splitting at the wrong separator.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
# It would make a number or a date of this.
_NUMBER = re.compile(r"[\d\s.,:/%$€()-]*\d[\d\s.,:/%$€()-]*")


def report(party: Party, language: Language, separator: Separator) -> bytes:
    """Pupil by pupil, in the order of writing. The byte-order mark tells Excel that it is UTF-8."""
    items = [each for each in party.record.values() if each.reported]
    items.sort(key=lambda item: (likeness(party.guest(item.player).name), item.player))
    output = io.StringIO()
    writer = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerow(say(language, "report.columns").splitlines())
    writer.writerows(_row(party, each, language) for each in items)
    return output.getvalue().encode("utf-8-sig")


def _row(party: Party, item: Item, language: Language) -> list[str]:
    unplayed = item.kind == "phrase" and item.outcome == "allowed"
    outcome = "unplayed" if unplayed else item.outcome
    return [
        _as_text(party.guest(item.player).name),
        item.day,
        say(language, f"report.kind.{item.kind}"),
        _as_text(item.theme or ""),
        "" if item.outcome == "points" else _as_text(item.text),
        say(language, f"report.outcome.{outcome}", points=item.text),
        _as_text(item.note or ""),
    ]


def _as_text(typed: str) -> str:
    """An apostrophe is a spreadsheet's own mark for text."""
    return f"'{typed}" if _NUMBER.fullmatch(typed) else _FORMULA.sub(r"\1'", typed)
