"""The two things too large for a socket message: a host's theme file, and the printable game."""

from functools import cache

from flask import Blueprint, Response, abort, request

from party.game.refusal import Refusal
from party.locales import LANGUAGES
from party.room.commands import AddThemes
from party.room.context import HOST
from party.room.state import Language
from party.session import Session
from party.themes.reader import MAX_BYTES, read_themes
from party.views.wire import Answer
from party.web.admission import Admission
from party.web.protocol import refusal_answer
from party.web.transport.server import off_the_loop


def file_routes(session: Session, admission: Admission) -> Blueprint:
    routes = Blueprint("files", __name__)

    @routes.route("/desk/themes", methods=["POST", "PUT"])
    def themes() -> tuple[Answer, int]:
        """POST only says what the file holds; PUT adds it to the party."""
        try:
            auth = {"token": request.headers.get("Authorization", "").removeprefix("Bearer ")}
            if admission.admit(session.party, auth, request.remote_addr or "") != HOST:
                raise Refusal("not_allowed")
        except Refusal:
            return {"ok": False, "error": "not_allowed"}, 403
        data, name = request.stream.read(MAX_BYTES + 1), request.args.get("name", "")
        try:
            found = off_the_loop(lambda: read_themes(data, name))
            if request.method == "PUT":
                session.run(HOST, AddThemes(tuple(found)))
        except Refusal as refusal:
            return refusal_answer(refusal, None, session.party.settings.language), 422
        return {"ok": True, "themes": found}, 200

    @routes.get("/kit/<language>/<any(a4, letter):paper>/salome.pdf")
    def printable(language: Language, paper: str) -> Response:
        if language not in LANGUAGES:
            abort(404)
        return Response(off_the_loop(lambda: _kit(language, paper)), mimetype="application/pdf")

    return routes


@cache
def _kit(language: Language, paper: str) -> bytes:
    # Imported late: most parties never print.
    from party.paper import kit

    return kit(language, paper)
