"""The Socket.IO events. Each is parsed, handed on, and always answered."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from party.game.refusal import Refusal
from party.logs import as_refusal
from party.room.commands import AttachVoice, Unwanted
from party.room.context import WATCHER
from party.session import Request, Session
from party.storage.store import Store
from party.views.screens import Screen, Screens
from party.views.wire import Answer
from party.web.admission import Admission, device_in
from party.web.events import queries, sound
from party.web.events.attendance import Attendance
from party.web.events.fonts import unprintable
from party.web.events.reactions import Reactions
from party.web.limits import RateLimit
from party.web.passes import Passes
from party.web.protocol import parse_command, party_named_in, refusal_answer
from party.web.transport.server import stop_soon
from party.web.transport.socket_io import SocketIo
from party.web.transport.waiting import at_most

Handler = Callable[[Screen, object], Answer]


class BatchLimits(NamedTuple):
    """The limits on one batch of commands, which is saved before anyone else is answered."""

    commands: int = 16
    # Time spent in the rules. Some commands cost far more than others, and some laptops are slow.
    seconds: float = 0.008


def _shut_down(screen: Screen, _: object) -> Answer:
    """Stops the server. This is no command, since the party is unchanged and will resume."""
    queries.require_the_host(screen.actor)
    stop_soon()
    return {"ok": True}


class Handlers:
    def __init__(
        self,
        transport: SocketIo,
        session: Session,
        store: Store,
        screens: Screens,
        admission: Admission,
        passes: Passes,
        batch: BatchLimits,
    ) -> None:
        self._transport = transport
        self._session = session
        self._screens = screens
        self._admission = admission
        self._batch = batch
        self._rate_limit = RateLimit(burst=200, per_second=50)
        self._reactions = Reactions(transport, session, screens)
        self._attendance = Attendance(session)
        self._by_event: dict[str, Handler] = {
            "command": self._command,
            "signal": self._reactions.relay,
            "attend": self._attendance.attend,
            "speaker": partial(sound.report, session),
            "record": sound.Microphones(session).record,
            "themes": lambda _, message: queries.themes(session, message),
            "own_themes": lambda screen, _: queries.own_themes(session, screen.actor),
            "ideas": lambda _, message: queries.ideas(session, message),
            "starters": lambda _, message: queries.starters(session, message),
            "time_left": lambda _screen, _: queries.time_left(session),
            "plan": lambda screen, _: queries.plan(store.real(session.party), screen.actor),
            "set_up": lambda screen, _: queries.set_up(session, screen.actor),
            "programme": lambda screen, message: queries.programme(session, screen.actor, message),
            "told": lambda screen, _: queries.told(session, passes, screen.actor),
            "album": lambda screen, message: queries.album(session, passes, screen.actor, message),
            "unprintable": lambda screen, message: unprintable(session, screen.actor, message),
            "shut_down": _shut_down,
            "pasted": lambda _, message: queries.pasted(message),
            "preview": lambda _, message: queries.preview(message),
        }
        transport.listen(self._connect, self._disconnect, self._event)

    def tidy(self) -> None:
        """Forgets idle rate limits, and drops the clients that have stopped reading."""
        self._rate_limit.forget_idle()
        self._admission.mistakes.forget_idle()
        self._reactions.per_guest.forget_idle()
        self._transport.drop_stalled_clients()

    def _connect(self, connection: str, auth: object, address: str) -> None:
        actor = self._admission.admit(self._session.party, auth, address)
        self._screens.add(Screen(connection, actor, device_in(auth), address))

    def _disconnect(self, connection: str) -> None:
        self._screens.remove(connection)
        self._attendance.forget(connection)
        self._session.equipment.disconnect(connection)

    def _event(self, connection: str, event: object, arguments: list[object]) -> Answer:
        screen = self._screens.connected.get(connection)
        message = arguments[0] if len(arguments) == 1 else None
        try:
            if screen is None:
                # The connection has lost its place in the party, and is about to be closed.
                raise Refusal("stale")
            # Only commands count against commands: typing a draft must never cost a move.
            sender = connection if screen.actor == WATCHER else screen.actor
            if not self._rate_limit.take((sender, event == "command")):
                raise Refusal("too_fast")
            if not isinstance(event, str) or event not in self._by_event:
                raise Refusal("malformed")
            return self._by_event[event](screen, message)
        except Exception as error:
            return refusal_answer(as_refusal(error), message, self._session.party.settings.language)

    def _command(self, screen: Screen, message: object) -> Answer:
        command = parse_command(message)
        request = self._session.submit(screen.actor, command, party_named_in(message))
        self._flush_until_done(request)
        if request.refusal and isinstance(command, AttachVoice) and screen.actor.host:
            # A recording that no story will have must not wait on the disk for its hour.
            self._session.run(screen.actor, Unwanted(command.voice))
        if request.refusal:
            raise request.refusal
        return {"ok": True}

    @at_most(1)
    def _flush_until_done(self, request: Request) -> None:
        while not request.done:
            # Commands that have already arrived join the same save, within the batch's limits.
            self._transport.take_turns()
            self._session.flush(self._batch.commands, self._batch.seconds)
