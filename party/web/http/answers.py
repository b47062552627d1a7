"""Identifies the sender of an HTTP request, and replies in JSON."""

from contextlib import suppress

from flask import Response, request

from party.game.refusal import Refusal
from party.room.context import WATCHER, Actor
from party.room.state import Party
from party.views.wire import Answer
from party.web.admission import Admission
from party.web.protocol import Json


def sender_of(party: Party, admission: Admission) -> Actor:
    """The actor that the request's bearer token identifies, or `WATCHER` if it is unknown."""
    auth = {"token": request.headers.get("Authorization", "").removeprefix("Bearer ")}
    with suppress(Refusal):
        return admission.admit(party, auth, request.remote_addr or "")
    return WATCHER


def reply(answer: Answer, status: int) -> Response:
    # Flask's own encoder would first copy every theme, in Python.
    return Response(Json.dumps(answer), status, mimetype="application/json")
