"""Photos and voice notes: how they arrive, and who is served them."""

import io
import secrets
from functools import partial
from tempfile import SpooledTemporaryFile
from typing import IO

from flask import Blueprint, Response, abort, request, send_file

from party import photos, subprocesses
from party.game.refusal import Refusal
from party.room import media
from party.room.album.photos import may_fetch
from party.room.commands import Uploaded
from party.room.context import Actor, Context
from party.session import Session
from party.storage.store import Store
from party.web.admission import Admission
from party.web.http.answers import reply, sender_of
from party.web.limits import RateLimit
from party.web.passes import Passes
from party.web.protocol import refusal_answer
from party.web.transport.waiting import WorkerPool, at_most

MAX_BYTES = 20 * 2**20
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
    rate_limits = {False: RateLimit(burst=20, per_second=1), True: RateLimit(100, per_second=10)}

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
        ending, content = _as_stored(body.read(), workers)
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
        content = store.medium(medium) if may_fetch(session.party, medium, holder) else None
        if content is None:
            abort(Response("Not found.\n", 404, mimetype="text/plain"))
        response = send_file(io.BytesIO(content), _TYPES[medium[-4:]], conditional=True)
        response.headers["Cache-Control"] = "no-store"
        return response

    @routes.errorhandler(Refusal)
    def refused(refusal: Refusal) -> Response:
        answer = refusal_answer(refusal, None, session.party.settings.language)
        return reply(answer, _STATUSES.get(refusal.code, 422))

    return routes


def _spool(body: IO[bytes]) -> None:
    """Copies the request's body to `body`, and refuses one that is over `MAX_BYTES`."""
    declared = request.content_length or 0
    # eventlet ends a body that comes in chunks, but does not say so, and Flask would read none.
    request.environ["wsgi.input_terminated"] = True
    while max(declared, body.tell()) <= MAX_BYTES:
        if not (chunk := request.stream.read(_CHUNK)):
            return
        try:
            body.write(chunk)
        except OSError:
            raise Refusal("not_saved") from None
    raise Refusal("too_big", limit=MAX_BYTES // 2**20)


def _as_stored(content: bytes, workers: WorkerPool) -> tuple[str, bytes]:
    """Returns an upload's file extension and bytes. Photos are re-encoded, and sound is not."""
    import filetype

    found = filetype.guess_extension(content)
    if found in _VOICE_ENDINGS:
        return _VOICE_ENDINGS[found], content
    if found == "heic":
        raise Refusal("unreadable", cause="heic")
    try:
        work = partial(photos.reencode, content)
        return media.PHOTO_ENDING, workers.run(work, _SECONDS, _MEMORY)
    except subprocesses.Failed:
        raise Refusal("unreadable") from None
