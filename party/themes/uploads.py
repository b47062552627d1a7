"""The work on a host's list that is done in another process, so that no game waits for it.

Each function imports the reader late, so that the server can name it without loading that.
"""

import msgspec

from party.game.refusal import Refusal
from party.room.themes.theme import Wording, check
from party.themes.preview import ListUpload


def themes_in_upload(body: bytes) -> list[Wording]:
    """The themes that an upload's preview shows, already validated."""
    from party.themes.reader import preview, themes_of

    return [check(theme) for theme in themes_of(preview(_parsed(body)))]


def encoded_preview(body: bytes) -> bytes:
    """The JSON answer to the desk that holds an upload's preview."""
    from party.themes.reader import preview

    return msgspec.json.encode({"ok": True, "preview": preview(_parsed(body))})


def _parsed(body: bytes) -> ListUpload:
    try:
        return msgspec.json.decode(body, type=ListUpload)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise Refusal("malformed") from None
