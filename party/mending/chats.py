"""Takes off what a chat adds to a message that is copied from it."""

import re

_DAY = r"\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?"
_TIME = r"\d{1,2}[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?"
_WHEN = rf"(?:{_DAY},? {_TIME}|{_TIME},? {_DAY})"
_NAME = r"[^:\n]{1,60}"
# "[3/2, 18:07] Luz: " and "3/2/26, 18:07 - Luz: " in WhatsApp, "Luz, [3/2/26 18:07]" in Telegram.
_SENDER = re.compile(
    rf"^\W?(?:\[(?:{_WHEN}|{_TIME})\]|{_WHEN} -) {_NAME}: |^{_NAME}, \[{_WHEN}\]\n",
    re.MULTILINE | re.IGNORECASE,
)
_EDITED = re.compile(
    r"\s*\u200e?<[^<>\n]{0,30}\bedit[^<>\n]{0,30}>\s*$", re.MULTILINE | re.IGNORECASE
)
# Bold, italics and struck-out text, but not "M*A*S*H" or "2*3*4".
_EMPHASIS = re.compile(r"(?<![^\W_])([*_~])(?=\S)([^\n]{1,600}?)(?<=\S)\1(?![^\W_])")


def bare_words(pasted: str) -> str:
    """The text without the time and the sender of each message, emphasis, or a note of an edit."""
    text = _EDITED.sub("", _SENDER.sub("", pasted))
    # Twice, for words that are both bold and in italics.
    return _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", text))
