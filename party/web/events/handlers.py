"""The Socket.IO events. Each is parsed, handed on, and always answered."""

from collections.abc import Callable
from typing import NamedTuple, get_type_hints

from party.game.refusal import Refusal
from party.logs import as_refusal
from party.room.commands import AttachVoice, Unwanted
from party.room.context import WATCHER
from party.session import Request, Session
from party.storage.store import Store
from party.views.screens import Screen, Screens
from party.views.wire import Answer
from party.web.admission import Admission, device_in
from party.web.events import devices, queries
from party.web.events.caller import Caller
from party.web.events.fonts import unprintable
from party.web.events.reactions import Reactions
from party.web.limits import RateLimit
from party.web.passes import Passes
from party.web.protocol import parse, parse_command, party_named_in, refusal_answer
from party.web.transport.server import stop_soon
from party.web.transport.socket_io import SocketIo
from party.web.transport.waiting import at_most


class BatchLimits(NamedTuple):
    """The limits on one batch of commands, which is saved before anyone else is answered."""

    commands: int = 16
    # Time spent in the rules. Some commands cost far more than others, and some laptops are slow.
    seconds: float = 0.008


def shut_down(_: Caller) -> Answer:
    """Stops the server. This is no command, since the party is unchanged and will resume."""
    stop_soon()
    return {"ok": True}


# Each handles the event of its name. It takes a `Caller`, and then the message if there is one.
_Handler = Callable[..., Answer]
_FOR_ANYONE: tuple[_Handler, ...] = (
    queries.preview,
    queries.themes,
    queries.ideas,
    queries.starters,
    queries.time_left,
    queries.pasted,
    queries.told,
    queries.album,
    devices.speaker,
)
_FOR_THE_HOST: tuple[_Handler, ...] = (
    queries.plan,
    queries.set_up,
    queries.programme,
    queries.own_themes,
    unprintable,
    devices.attend,
    devices.record,
    shut_down,
)
# By event: its handler, and the types of that handler's parameters after the caller.
EVENTS = {
    each.__name__: (each, [*get_type_hints(each).values()][1:-1])
    for each in (*_FOR_ANYONE, *_FOR_THE_HOST)
}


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
        self._store = store
        self._screens = screens
        self._passes = passes
        self._admission = admission
        self._batch = batch
        self._rate_limit = RateLimit(burst=200, per_second=50)
        self._reactions = Reactions(transport, session, screens)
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
            return self._answer(screen, event, message)
        except Exception as error:
            return refusal_answer(as_refusal(error), message, self._session.party.settings.language)

    def _answer(self, screen: Screen, event: object, message: object) -> Answer:
        if event == "command":
            return self._command(screen, message)
        if event == "signal":
            return self._reactions.relay(screen, message)
        if not isinstance(event, str) or event not in EVENTS:
            raise Refusal("malformed")
        handle, shapes = EVENTS[event]
        asked = [parse(message, shape) for shape in shapes]
        if handle in _FOR_THE_HOST and not screen.actor.host:
            raise Refusal("not_allowed")
        return handle(Caller(screen, self._session, self._store, self._passes), *asked)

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
