"""Photos and voice notes as people send them, made up on the spot."""

import io
import math
import struct
import wave
import zlib
from random import Random

import pillow_heif
import requests
from PIL import Image

RED, BLUE = (200, 30, 30), (30, 30, 200)
PLACE = "Calle del Pez"
_ORIENTATION, _DESCRIPTION, _GPS = 0x0112, 0x010E, 0x8825
# Forty frames of silence, which any browser plays.
MP3 = (b"\xff\xfb\x90\x64" + bytes(413)) * 40
OGG = b"OggS\x00\x02" + bytes(22) + b"OpusHead" + bytes(300)
M4A = b"\x00\x00\x00\x18ftypM4A \x00\x00\x00\x00M4A isom" + bytes(300)
MP4 = b"\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00mp42isom" + bytes(300)
AMR = b"#!AMR\n" + (b"\x3c" + bytes(31)) * 50
HEIC = b"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic" + bytes(300)


def saved(picture, format="JPEG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def small(colour=RED, format="JPEG"):
    return saved(Image.new("RGB", (40, 30), colour), format)


def heic(picture):
    """A real HEIC, which Chromium cannot read by itself."""
    pillow_heif.from_pillow(picture).save(file := io.BytesIO())
    return file.getvalue()


def wav(seconds=1, rate=24_000, channels=1, width=2):
    """A steady note."""
    wave_ = b"".join(
        struct.pack("<h", int(9000 * math.sin(math.tau * at / 50))) * channels for at in range(50)
    )
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((channels, width, rate, 0, "NONE", ""))
        sound.writeframes(wave_ * int(seconds * rate / 50))
    return file.getvalue()


def seconds_of(mp3):
    """The length of an MP3 that the server wrote, whose bit rate is constant."""
    return len(mp3) * 8 / 48_000


def noise(size, seed=0):
    """The worst that a photo can be for its file's size."""
    return Image.frombytes("RGB", size, Random(seed).randbytes(3 * size[0] * size[1]))


def sideways():
    """Twelve megapixels, as a phone that is held upright saves them. Its top is red."""
    upright = Image.new("RGB", (3000, 4000), BLUE)
    upright.paste(RED, (0, 0, 3000, 2000))
    exif = Image.Exif()
    exif[_ORIENTATION], exif[_DESCRIPTION] = 6, PLACE
    exif.get_ifd(_GPS).update({1: "N", 2: (40.0, 25.0, 23.0)})
    return saved(upright.rotate(90, expand=True), exif=exif, comment=PLACE, xmp=PLACE.encode())


def assert_upright_and_bare(jpeg):
    picture = Image.open(io.BytesIO(jpeg))
    top, bottom = (picture.getpixel((600, y)) for y in (100, 1500))
    assert (picture.size, top[0] > 150, bottom[2] > 150) == ((1200, 1600), True, True)
    assert (len(picture.getexif()), PLACE.encode() in jpeg) == (0, False)


def blank_png(side):
    """A small file of a huge picture, made without ever holding the picture."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
    rows = zlib.compress(bytes((side // 8 + 1) * side), 1)
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def post(server, token, content):
    headers = {"Authorization": f"Bearer {token}"}
    return requests.post(f"{server.url}/media", data=content, headers=headers)


def uploaded(guest, content=None):
    return post(guest.server, guest.token, content or small()).json()["id"]


def get(server, path):
    return requests.get(f"{server.url}{path}")
