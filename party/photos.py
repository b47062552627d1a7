"""Writes a picture that someone sent anew: upright, small, and with nothing of the file's own."""

import io
from typing import TYPE_CHECKING

from party.game.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 60_000_000
LONGEST_SIDE = 1600
# The PDF embeds photos as they are stored, so forty of them stay under 15 MB.
MOST_BYTES = 340_000
_QUALITIES = (85, 75, 62)


def made_anew(content: bytes) -> bytes:
    """A JPEG, or a `Refusal`. It trusts nothing, and is meant for a process of its own."""
    # Imported late, so that the server can name this function without loading Pillow.
    from PIL import Image, ImageOps

    # Its own guard only warns, and at another size.
    Image.MAX_IMAGE_PIXELS = None
    try:
        sent = Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP"))
        if sent.width * sent.height > MOST_PIXELS:
            raise Refusal("too_big", cause="pixels", limit=MOST_PIXELS // 10**6)
        sent.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(sent).convert("RGBA")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except MemoryError:
        raise Refusal("too_big", cause="pixels", limit=MOST_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("unreadable") from None
    # A new image has none of the old one's metadata, and what was transparent becomes paper.
    bare = Image.new("RGB", picture.size, "white")
    bare.paste(picture, mask=picture)
    return _small_enough(bare)


def _small_enough(picture: "Image") -> bytes:
    while True:
        for quality in _QUALITIES:
            picture.save(written := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if written.tell() <= MOST_BYTES:
                return written.getvalue()
        picture.thumbnail((max(picture.size) * 0.85,) * 2)
