"""Turns the WAV that a page made of a voice note or a recording into an MP3."""

import io
import wave

from party.game.refusal import Refusal

MAX_SECONDS = 600
# Ten minutes come to 3.6 MB, and speech loses nothing that a listener would notice.
_KILOBITS, _RATE = 48, 24_000
_SAMPLE_BYTES = 2


def as_mp3(wav: bytes) -> bytes:
    """Encodes 16-bit PCM in one or two channels, or raises `Refusal`. Run it in a worker."""
    # Imported late, so that the server can name this function without loading LAME.
    import lameenc

    try:
        with wave.open(io.BytesIO(wav)) as file:
            channels, width, rate, *_ = file.getparams()
            samples = file.readframes(file.getnframes())
    except (wave.Error, EOFError, RuntimeError):
        raise Refusal("unreadable", cause="voice") from None
    if width != _SAMPLE_BYTES or channels > 2 or not 4000 <= rate <= 192_000 or not samples:
        raise Refusal("unreadable", cause="voice")
    frames, spare = divmod(len(samples), channels * width)
    if frames // rate > MAX_SECONDS:
        raise Refusal("too_big", cause="minutes", limit=MAX_SECONDS // 60)
    encoder = lameenc.Encoder()
    encoder.set_channels(channels)
    encoder.set_in_sample_rate(rate)
    encoder.set_out_sample_rate(_RATE)
    encoder.set_bit_rate(_KILOBITS)
    encoder.set_quality(5)
    return bytes(encoder.encode(samples[: len(samples) - spare]) + encoder.flush())
