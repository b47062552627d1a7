"""What is too large for a socket message: lists of themes, the printable game and the report."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from flask import Blueprint, Response, abort, request

from party import subprocesses
from party.game.refusal import Refusal
from party.locales import LANGUAGES
from party.logs import as_refusal
from party.paper.game import kit
from party.report import as_workbook
from party.room.commands import AddThemes
from party.room.context import HOST
from party.room.state import Language
from party.session import Session
from party.storage.reading import read
from party.storage.store import Store
from party.themes import uploads
from party.themes.limits import MAX_BYTES
from party.themes.limits import refusal as file_refusal
from party.web.admission import Admission
from party.web.http.answers import reply, sender_of
from party.web.protocol import refusal_answer
from party.web.transport.waiting import WorkerPool

# Many times what the largest list or the PDF takes, to leave room for a slow and busy laptop.
_READING_SECONDS = 20
_DRAWING_SECONDS = 60
# A file in base 64, and the host's edits.
_MAX_UPLOAD = 4 * MAX_BYTES
_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

T = TypeVar("T")


def file_routes(session: Session, store: Store, admission: Admission) -> Blueprint:
    routes = Blueprint("desk", __name__, url_prefix="/desk")
    # Two, so that the preview of a list need not wait for a PDF.
    workers = WorkerPool(2)

    def read_list(reader: Callable[[bytes], T]) -> T:
        body = request.stream.read(_MAX_UPLOAD + 1)
        if len(body) <= _MAX_UPLOAD:
            with suppress(subprocesses.Overdue):
                return workers.run(partial(reader, body), _READING_SECONDS)
        raise file_refusal("too_big")

    @routes.before_request
    def only_the_host() -> Response | None:
        if sender_of(session.party, admission).host:
            return None
        return reply({"ok": False, "error": "not_allowed"}, 403)

    @routes.errorhandler(Refusal)
    @routes.errorhandler(subprocesses.Failed)
    def refused(error: Exception) -> Response:
        language = session.party.settings.language
        return reply(refusal_answer(as_refusal(error), None, language), 422)

    @routes.post("/list")
    def preview_list() -> Response:
        """Previews the themes in a `ListUpload`: a file, with the host's choices about it."""
        return Response(read_list(uploads.encoded_preview), mimetype="application/json")

    @routes.put("/list")
    def add_list() -> Response:
        session.run(HOST, AddThemes(tuple(read_list(uploads.themes_in_upload))))
        return reply({"ok": True}, 200)

    @routes.get("/kit/<language>/<any(a4, letter):paper>/salome.pdf")
    def printable(language: Language, paper: str) -> Response:
        titles = [theme.title for theme in session.party.host.themes]
        work = partial(kit, _known(language), paper, titles)
        return Response(workers.run(work, _DRAWING_SECONDS), mimetype="application/pdf")

    @routes.get("/report/<language>")
    def class_report(language: Language) -> Response:
        """Serves the report of the party that `?party=` names, or of the one in play."""
        path = store.path_of(request.args.get("party", store.name))
        work = partial(_report_of, path, _known(language))
        return Response(workers.run(work, _DRAWING_SECONDS), mimetype=_WORKBOOK)

    return routes


def _report_of(path: Path, language: Language) -> bytes:
    return as_workbook(read(path).party, language)


def _known(language: Language) -> Language:
    return language if language in LANGUAGES else abort(404)
