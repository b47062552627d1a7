"""Photos and voice notes: how they arrive, and who is served them."""

import io
import secrets
from functools import lru_cache, partial
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Blueprint, Response, abort, request

from party import subprocesses
from party.game.refusal import Refusal
from party.media import photos, voices
from party.room import media
from party.room.album.access import may_fetch
from party.room.commands import Uploaded
from party.room.context import Actor, Context
from party.session import Session
from party.storage.store import Store
from party.web.admission import Admission
from party.web.http import downloads
from party.web.http.answers import reply, sender_of
from party.web.limits import RateLimit
from party.web.passes import Passes
from party.web.protocol import refusal_answer
from party.web.transport.waiting import WorkerPool, at_most

MAX_BYTES = 20 * 2**20
MAX_WAV_BYTES = 32 * 2**20
# Several times what the largest picture takes.
_SECONDS, _MEMORY = 20, 1536 * 2**20
_PHOTOS_AT_ONCE = 2
_CHUNK = 64 * 1024
# By what a file's first bytes say. Android saves its M4A as a plain MP4.
_VOICE_ENDINGS = {"ogg": ".ogg", "mp3": ".mp3", "m4a": ".m4a", "mp4": ".m4a", "3gp": ".m4a"}
_TYPES = {".jpg": "image/jpeg", ".ogg": "audio/ogg", ".mp3": "audio/mpeg", ".m4a": "audio/mp4"}
_STATUSES = {"not_allowed": 403, "full": 409, "too_big": 413, "too_fast": 429}


def media_routes(session: Session, store: Store, admission: Admission, passes: Passes) -> Blueprint:
    routes, workers = Blueprint("media", __name__), WorkerPool(_PHOTOS_AT_ONCE)
    # A host may add all that a plan holds in one go.
    rate_limits = {False: RateLimit(burst=20, per_second=1), True: RateLimit(200, per_second=50)}

    # Those who fetch the same photo or voice note at once share its bytes.
    read = lru_cache(maxsize=4)(store.medium)

    @routes.post("/media")
    def upload() -> Response:
        party, actor = session.party, sender_of(session.party, admission)
        if not media.may_upload(Context(party, actor, session.facts), "photo"):
            raise Refusal("not_allowed")
        if not rate_limits[actor.host].take(actor):
            raise Refusal("too_fast")
        # While it waits for its turn, a large file waits on the disk.
        with SpooledTemporaryFile(2**20) as body:
            _spool(body)
            return reply({"ok": True, "id": receive(body, actor, party.identity)}, 200)

    # The others wait before they are read into memory.
    @at_most(_PHOTOS_AT_ONCE)
    def receive(body: IO[bytes], actor: Actor, sent_to: str) -> str:
        body.seek(0)
        ending, content = _as_stored(body.read(), actor, workers)
        if session.party.identity != sent_to:
            raise Refusal("not_allowed")
        medium = secrets.token_urlsafe(18) + ending
        with store.receiving(medium, content):
            session.run(actor, Uploaded(medium))
        return medium

    @routes.get("/media/<medium>")
    @routes.get("/album/<shown>/<medium>")
    def fetch(medium: str, shown: str = "") -> Response:
        holder = passes.holder_of(session.party, shown)
        content = read(medium) if may_fetch(session.party, medium, holder) else None
        if content is None:
            abort(Response("Not found.\n", 404, mimetype="text/plain"))
        return downloads.send(io.BytesIO(content), _TYPES[medium[-4:]])

    @routes.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        answer = refusal_answer(refusal, None, session.party.settings.language)
        return reply(answer, _STATUSES.get(refusal.code, 422))

    return routes


def _spool(body: IO[bytes]) -> None:
    """Copies the request's body to `body`, and refuses one that is too large or was cut short."""
    declared, limit = request.content_length or 0, MAX_WAV_BYTES
    # eventlet ends a body that comes in chunks, but does not say so, and Flask would read none.
    request.environ["wsgi.input_terminated"] = True
    while chunk := _next_chunk():
        if not body.tell() and not chunk.startswith(b"RIFF"):
            limit = MAX_BYTES
        if max(declared, body.tell() + len(chunk)) > limit:
            raise Refusal("too_big", limit=limit // 2**20)
        try:
            body.write(chunk)
        except OSError:
            raise Refusal("not_saved") from None
    if body.tell() < declared:
        raise Refusal("unreadable", cause="cut")


def _next_chunk() -> bytes:
    try:
        return request.stream.read(_CHUNK)
    except (OSError, ValueError):
        raise Refusal("unreadable", cause="cut") from None


def _as_stored(content: bytes, sender: Actor, workers: WorkerPool) -> tuple[str, bytes]:
    """Returns an upload's file extension and bytes. Photos and WAVs are re-encoded."""
    import filetype

    kind = filetype.guess(content)
    found, is_for_a_photo = kind and kind.extension, not sender.host or "photo" in request.args
    if kind and is_for_a_photo and kind.mime.startswith("video"):
        raise Refusal("unreadable", cause="video")
    if found in ("wav", *_VOICE_ENDINGS) and is_for_a_photo:
        raise Refusal("unreadable" if "photo" in request.args else "not_allowed")
    if found in _VOICE_ENDINGS:
        return _VOICE_ENDINGS[found], content
    if found == "heic":
        raise Refusal("unreadable", cause="heic")
    if len(content) > MAX_BYTES and found != "wav":
        raise Refusal("too_big", limit=MAX_BYTES // 2**20)
    ending = ".mp3" if found == "wav" else media.PHOTO_ENDING
    work = voices.as_mp3 if found == "wav" else photos.reencode
    try:
        return ending, workers.run(partial(work, content), _SECONDS, _MEMORY)
    except subprocesses.Failed:
        raise Refusal("unreadable") from None
