"""The `.pth` file of an editable install, rewritten so that every Python can read it.

pip writes the checkout's path there in UTF-8, and Python 3.11 reads it in the locale's
encoding. In Windows' Western code page, an Á or an Í then ends the interpreter as it starts.
"""

from pathlib import Path

_PATTERNS = ("Lib/site-packages/*.pth", "lib/python*/site-packages/*.pth")


def spell_in_ascii(environment: Path) -> None:
    for pattern in _PATTERNS:
        for file in environment.glob(pattern):
            content = file.read_bytes()
            if not content.isascii():
                file.write_bytes(b"\n".join(map(_in_ascii, content.splitlines())))


def _in_ascii(line: bytes) -> bytes:
    """Rewrite a path as an `import` line, which Python runs and so can hold ASCII escapes."""
    if line.isascii() or line.startswith((b"#", b"import ")):
        return line
    path = line.decode(errors="surrogateescape").rstrip()
    return f"import sys; sys.path.append({path!a})".encode()
