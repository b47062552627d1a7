"""Re-encodes an uploaded picture: upright, small, and without its metadata."""

import io
from contextlib import suppress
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
        ImageOps.exif_transpose(sent, in_place=True)
        picture = _in_srgb(sent)
    except MemoryError:
        raise Refusal("too_big", cause="pixels", limit=MAX_PIXELS // 10**6) from None
    except (OSError, SyntaxError, ValueError):
        raise Refusal("unreadable") from None
    picture.info.clear()
    return _small_enough(picture)


def _in_srgb(sent: "Image") -> "Image":
    """The picture at most `LONGEST_SIDE` long, in sRGB, and on white where it was transparent."""
    from PIL import Image, ImageCms

    profile = sent.info.get("icc_profile")
    if sent.mode.startswith("I"):
        # `convert` would clip the 16 bits of a grey scan, and so make it white.
        sent = sent.convert("I").point(lambda tone: tone / 256).convert("L")
    elif sent.has_transparency_data:
        paper = Image.new("RGBA", sent.size, "white")
        sent = Image.alpha_composite(paper, sent.convert("RGBA"))
    picture = sent if sent.mode in ("RGB", "L", "CMYK") else sent.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            own = io.BytesIO(profile)
            return ImageCms.profileToProfile(picture, own, srgb, outputMode="RGB") or picture
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _small_enough(picture: "Image") -> bytes:
    """Encodes the picture within `MAX_JPEG_BYTES`, by lowering its quality and then its size."""
    while True:
        for quality in _QUALITIES:
            picture.save(written := io.BytesIO(), "JPEG", quality=quality)
            if written.tell() <= MAX_JPEG_BYTES:
                return written.getvalue()
        picture.thumbnail((max(picture.size) * 0.85,) * 2)
