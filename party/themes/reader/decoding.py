"""How bytes become text, if they are text at all."""

import re

import chardet

from party.themes.limits import MAX_BYTES, refusal

_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 mac-roman".split()  # noqa: SIM905
_OTHER_FORMAT = re.compile(
    r"""\s*(?:
        %PDF- | %!PS | \{\\rtf | GIF8[79]a
      | <(?:!doctype|\?xml|html|head|body|meta|table|ul|ol|svg)\b
      | \{\s*["}] | \[\s*["{\[]
    )""",
    re.VERBOSE | re.IGNORECASE,
)


def lines_of(data: bytes) -> tuple[list[str], str | None]:
    """The lines, and the name of the encoding that they were taken to be in."""
    encoding = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    text = data.decode(encoding, errors="replace") if encoding else "\0"
    if "\0" in text or _OTHER_FORMAT.match(text):
        raise refusal("not_a_list")
    return text.replace("\N{NO-BREAK SPACE}", " ").splitlines(), encoding
