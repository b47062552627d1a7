"""The two things too large for a socket message: a host's theme file, and the printable game."""

from functools import cache, partial

from flask import Blueprint, Response, abort, request

from party import subprocesses
from party.game.refusal import Refusal
from party.locales import LANGUAGES
from party.logs import as_refusal
from party.paper import kit
from party.room.commands import AddThemes
from party.room.context import HOST
from party.room.state import Language
from party.room.themes import Wording
from party.session import Session
from party.themes.reader import MAX_BYTES, read_checked_themes
from party.themes.reader.limits import refusal as file_refusal
from party.views.wire import Answer
from party.web.admission import Admission
from party.web.protocol import Json, refusal_answer
from party.web.transport.waiting import in_a_process, one_at_a_time

# Many times what the largest list or the PDF takes, to leave room for a slow and busy laptop.
_READING_SECONDS = 20
_DRAWING_SECONDS = 60


def file_routes(session: Session, admission: Admission) -> Blueprint:
    routes = Blueprint("files", __name__)

    @routes.route("/desk/themes", methods=["POST", "PUT"])
    def themes() -> Response:
        """POST only says what the file holds; PUT adds it to the party."""
        try:
            auth = {"token": request.headers.get("Authorization", "").removeprefix("Bearer ")}
            if admission.admit(session.party, auth, request.remote_addr or "") != HOST:
                raise Refusal("not_allowed")
        except Refusal:
            return _reply({"ok": False, "error": "not_allowed"}, 403)
        data, name = request.stream.read(MAX_BYTES + 1), request.args.get("name", "")
        try:
            found = _themes_in(data, name)
            if request.method == "PUT":
                session.run(HOST, AddThemes(tuple(found)))
        except (Refusal, subprocesses.Failed) as error:
            language = session.party.settings.language
            return _reply(refusal_answer(as_refusal(error), None, language), 422)
        return _reply({"ok": True, "themes": found}, 200)

    @routes.get("/kit/<language>/<any(a4, letter):paper>/salome.pdf")
    def printable(language: Language, paper: str) -> Response:
        if language not in LANGUAGES:
            abort(404)
        return Response(_kit(language, paper), mimetype="application/pdf")

    return routes


def _reply(answer: Answer, status: int) -> Response:
    # Flask's own encoder would first copy every theme, in Python.
    return Response(Json.dumps(answer), status, mimetype="application/json")


@one_at_a_time
def _themes_in(data: bytes, name: str) -> list[Wording]:
    try:
        return in_a_process(partial(read_checked_themes, data, name), _READING_SECONDS)
    except subprocesses.Overdue:
        raise file_refusal("too_big") from None


@one_at_a_time
@cache
def _kit(language: Language, paper: str) -> bytes:
    return in_a_process(partial(kit, language, paper), _DRAWING_SECONDS)
