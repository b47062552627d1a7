"""Photos and sounds that are slow to work on, and a way to send them."""

import io
import json
import secrets
import wave
from http.client import HTTPConnection

from PIL import Image

from benchmarks.speed.client import PATIENCE
from benchmarks.speed.servers import Server


def photo(size: tuple[int, int]) -> bytes:
    """Blurred noise, which compresses about as badly as foliage does."""
    coarse = (size[0] // 6, size[1] // 6)
    bands = [Image.effect_noise(coarse, 60).resize(size) for _ in "RGB"]
    Image.merge("RGB", bands).save(saved := io.BytesIO(), "JPEG", quality=90)
    return saved.getvalue()


def noise(seconds: int) -> bytes:
    """A WAV of noise, which is the slowest sound to encode."""
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(secrets.token_bytes(32_000 * seconds))
    return file.getvalue()


def upload(server: Server, token: str, content: bytes) -> str:
    connection = HTTPConnection("127.0.0.1", server.port, timeout=10 * PATIENCE)
    connection.request("POST", "/media", content, {"Authorization": f"Bearer {token}"})
    return str(json.load(connection.getresponse())["id"])
