"""The album as a PDF: this party's for its guests, and any party's for the host."""

import io
from functools import lru_cache, partial

from flask import Blueprint, Response, abort, request, send_file

from party import subprocesses
from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.paper import album_pdf
from party.room.album.contents import Album, album_of
from party.room.labels import as_file_name
from party.room.state import Language
from party.session import Session
from party.storage.reading import album_in
from party.storage.store import Store
from party.web.passes import HOSTS, Passes
from party.web.transport.waiting import in_a_process, one_at_a_time

# Many times what the fullest album takes.
_SECONDS = 120


def album_routes(session: Session, store: Store, passes: Passes) -> Blueprint:
    routes = Blueprint("album", __name__)

    @routes.get("/album/<shown>")
    def download(shown: str) -> Response:
        holder, saved = passes.holder_of(session.party, shown), request.args.get("party")
        if holder is None or (saved and holder != HOSTS):
            abort(403)
        language = request.args.get("language", "")
        album, pdf = draw(saved, language if language in LANGUAGES else None)
        # The party may have been erased, or the guest put out, while it was being drawn.
        if passes.holder_of(session.party, shown) is None:
            abort(403)
        name = as_file_name(f"SALOMÉ {album.title or ''} {album.day or ''}")
        response = send_file(io.BytesIO(pdf), "application/pdf", True, f"{name}.pdf")
        response.headers["Cache-Control"] = "no-store"
        return response

    @one_at_a_time
    def draw(saved: str | None, language: Language | None) -> tuple[Album, bytes]:
        """The album is read once its turn has come, so a whole queue shares one drawing."""
        if saved:
            album = in_a_process(partial(album_in, store.path_of(saved)), _SECONDS)
        else:
            album = album_of(session.party)
        return album, _drawn(album, language or session.party.settings.language)

    @routes.errorhandler(Refusal)
    @routes.errorhandler(subprocesses.Failed)
    @routes.errorhandler(subprocesses.Overdue)
    def failed(error: Exception) -> Response:
        text = say(session.party.settings.language, "pdf.failed")
        return Response(text, 404 if isinstance(error, Refusal) else 500, mimetype="text/plain")

    return routes


@lru_cache(maxsize=len(LANGUAGES))
def _drawn(album: Album, language: Language) -> bytes:
    return in_a_process(partial(album_pdf, album, language), _SECONDS)
