"""How bytes become text, if they are text at all."""

import codecs
import re

from party.themes.limits import refusal

# UTF-32 comes first, because its mark begins like that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\x0e-\x1f]")
_OTHER_FORMAT = re.compile(
    r"""\s*(?:
        %PDF- | %!PS | \{\\rtf | GIF8[79]a
      | <[!?] | <(?:html|head|body|meta|table|div|p|ul|ol|h1|svg)\b
      | \{\s*["}] | \[\s*["{\[] | \[[\d\s,]*\]\s*\Z
    )""",
    re.VERBOSE | re.IGNORECASE,
)
# Letters already lost, or UTF-8 that was taken for Windows-1252: "canciÃ³n".
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf‘“‰š]|Â[¡¿]|â€")
# What other old code pages look like as Windows-1252: MS-DOS, Macintosh, then other alphabets.
_OTHER_CODE_PAGE = re.compile(
    r"[a-z][¡¢£¤][a-z] | [A-Za-z][‚¢¤] | ¨[A-Z]"
    r" | [a-z][‡ŽŸ] | À[A-Z][a-z] | i—n\b | [À-ÿ]{5}",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """The text, with every line ending in a plain newline."""
    encoding = _encoding_of(data)
    text = _LINE_END.sub("\n", data.decode(encoding, errors="replace"))
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    if _BINARY.search(text) or _OTHER_FORMAT.match(text):
        raise refusal("not_a_list")
    if encoding == "cp1252" and (damage := _OTHER_CODE_PAGE.search(_GARBLED.sub("", text))):
        raise refusal("encoding", damage.string.count("\n", 0, damage.start()) + 1)
    return text


def is_garbled(text: str) -> bool:
    return bool(_GARBLED.search(text))


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # In UTF-16, the high byte of every Latin letter, space and line end is zero.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
