"""The Socket.IO events. Each is parsed, handed on, and always answered."""

from collections.abc import Callable
from typing import Any

from socketio.exceptions import ConnectionRefusedError as TurnedAway

from party.game.refusal import Refusal
from party.logs import log_failure
from party.room.context import WATCHER
from party.session import Session
from party.views.screens import Screen, Screens
from party.web import queries
from party.web.admission import Admission
from party.web.limits import Allowance
from party.web.protocol import Answer, parse_command, refusal_answer
from party.web.reactions import Reactions
from party.web.store_commands import StoreCommand, StoreCommands
from party.web.transport.socket_io import Wire

Handler = Callable[[Screen, object], Answer]


class Handlers:
    def __init__(
        self,
        wire: Wire,
        session: Session,
        screens: Screens,
        errands: StoreCommands,
        admission: Admission,
    ) -> None:
        self._wire = wire
        self._session = session
        self._screens = screens
        self._errands = errands
        self._admission = admission
        self._allowance = Allowance(burst=200, per_second=50)
        self._reactions = Reactions(wire, session, screens)
        self._by_event: dict[str, Handler] = {
            "command": self._command,
            "signal": self._reactions.relay,
            "themes": lambda _, message: queries.themes(session, message),
            "preview": lambda _, message: queries.preview(message),
        }
        wire.server.on("connect", self._connect)
        wire.server.on("disconnect", lambda connection, _reason: screens.remove(connection))
        wire.on_any_event(self._event)

    def tidy(self) -> None:
        self._allowance.forget_idle()
        self._admission.mistakes.forget_idle()
        self._reactions.each.forget_idle()
        self._wire.drop_the_stalled()

    def _connect(self, connection: str, environ: dict[str, Any], auth: object) -> None:
        try:
            actor = self._admission.admit(self._session.party, auth, environ["REMOTE_ADDR"])
        except Refusal as refusal:
            raise TurnedAway(refusal.code) from None
        self._screens.add(Screen(connection, actor))

    def _event(self, connection: str, event: object, arguments: list[object]) -> Answer:
        screen = self._screens.connected[connection]
        message = arguments[0] if len(arguments) == 1 else None
        try:
            # Only commands count against commands: typing a draft must never cost a move.
            sender = connection if screen.actor == WATCHER else screen.actor
            if not self._allowance.take((sender, event == "command")):
                raise Refusal("too_fast")
            if not isinstance(event, str) or event not in self._by_event:
                raise Refusal("malformed")
            return self._by_event[event](screen, message)
        except Refusal as refusal:
            return refusal_answer(refusal, message, self._session.party.settings.language)
        except Exception as error:
            log_failure(error)
            return {"ok": False, "error": "internal"}

    def _command(self, screen: Screen, message: object) -> Answer:
        command = parse_command(message)
        if isinstance(command, StoreCommand):
            self._errands.run(screen.actor, command)
            self._screens.refresh_hosts()
            return {"ok": True}
        request = self._session.submit(screen.actor, command)
        # Lets every other command that has already arrived join the same save.
        self._wire.take_turns()
        self._session.flush()
        if request.refusal:
            raise request.refusal
        return {"ok": True}
