"""Sends one file to many clients at once, with no copy of it for each."""

import io
from typing import IO, Any

from flask import Response, request, send_file


class _Cursor(io.RawIOBase):
    """One client's place in a shared file. Nothing else runs between its `seek` and its read."""

    def __init__(self, shared: IO[bytes]) -> None:
        self._shared = shared
        self._at = 0

    def readinto(self, buffer: Any) -> int:
        self._shared.seek(self._at)
        chunk = self._shared.read(len(buffer))
        buffer[: len(chunk)] = chunk
        self._at += len(chunk)
        return len(chunk)

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + (self._at if whence == io.SEEK_CUR else 0)
        return self._at


def send(
    shared: IO[bytes], mimetype: str, name: str | None = None, inline: bool = False
) -> Response:
    """Answers with the file or the range of it that was asked for.

    A browser saves a file that has a name, or with `inline` shows it and offers it under that name.
    """
    size = shared.seek(0, io.SEEK_END)
    cursor: Any = _Cursor(shared)
    response = send_file(cursor, mimetype, bool(name) and not inline, name, conditional=False)
    response.content_length, response.headers["Cache-Control"] = size, "no-store"
    response.make_conditional(request, accept_ranges=True, complete_length=size)
    return response
