"""Records that the `es-AR` overlay was read against the Spanish as it is now.

Run `python -m tests.overlay` after changing a Spanish line or theme and saying it with vos too.
"""

import zlib
from pathlib import Path

from party.locales import catalogue
from party.themes import built_in

RECORD = Path(__file__).with_suffix(".txt")


def texts_in(language):
    """Every line by its key, and every theme's title, questions and starters by its id."""
    themes = {
        f"theme:{each.id}": "\n".join(
            (each.text[language].title, *each.text[language].questions, *each.starters[language])
        )
        for each in built_in().values()
    }
    return catalogue(language) | themes


def checksums():
    return {key: f"{zlib.crc32(text.encode()):08x}" for key, text in texts_in("es").items()}


def not_looked_at():
    """The keys whose Spanish is new or has changed since it was recorded."""
    recorded = dict(line.split() for line in RECORD.read_text(encoding="utf-8").splitlines())
    return [key for key, checksum in checksums().items() if recorded.get(key) != checksum]


def record():
    """Prints each such text both ways, for a last look, and records them all."""
    tu, vos = texts_in("es"), texts_in("es-AR")
    for key in not_looked_at():
        print(f"{key}\n  es:    {tu[key]!r}\n  es-AR: {vos[key]!r}")
    lines = (f"{key} {checksum}\n" for key, checksum in sorted(checksums().items()))
    RECORD.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    record()
