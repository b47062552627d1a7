"""Re-encodes an uploaded picture: upright, small, and without its metadata."""

import io
from typing import TYPE_CHECKING

from party.game.refusal import Refusal

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_PIXELS = 60_000_000
LONGEST_SIDE = 1600
# The PDF embeds photos as they are stored, so forty of them stay under 15 MB.
MAX_JPEG_BYTES = 340_000
_QUALITIES = (85, 75, 62)


def reencode(content: bytes) -> bytes:
    """Returns the picture as a JPEG, or raises `Refusal`. Run it in a worker, with limits."""
    # Imported late, so that the server can name this function without loading Pillow.
    from PIL import Image, ImageOps

    # Pillow's own guard only warns, and at another size than `MAX_PIXELS`.
    Image.MAX_IMAGE_PIXELS = None
    try:
        sent = Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP"))
        if sent.width * sent.height > MAX_PIXELS:
            raise Refusal("too_big", cause="pixels", limit=MAX_PIXELS // 10**6)
        sent.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(sent).convert("RGBA")
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    except MemoryError:
        raise Refusal("too_big", cause="pixels", limit=MAX_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("unreadable") from None
    # A new image has none of the old one's metadata, and what was transparent becomes paper.
    bare = Image.new("RGB", picture.size, "white")
    bare.paste(picture, mask=picture)
    return _small_enough(bare)


def _small_enough(picture: "Image") -> bytes:
    """Encodes the picture within `MAX_JPEG_BYTES`, by lowering its quality and then its size."""
    while True:
        for quality in _QUALITIES:
            picture.save(written := io.BytesIO(), "JPEG", quality=quality, optimize=True)
            if written.tell() <= MAX_JPEG_BYTES:
                return written.getvalue()
        picture.thumbnail((max(picture.size) * 0.85,) * 2)
