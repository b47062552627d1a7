"""From what arrives on the wire to typed values, and from refusals back to the wire."""

import math
from typing import TypeVar, cast

import msgspec
from engineio import json as engineio_json

from party.game.refusal import Refusal
from party.locales import LANGUAGES, base_of
from party.room.commands import Command
from party.room.rules import RULES
from party.views.wire import Answer

MAX_MESSAGE = 64 * 1024
_MAX_DEPTH = 8
_COMMANDS = {rule.name: command for command, rule in RULES.items()}
_WRITE_A_PHRASE = ("write", "circle_write", "write_ahead")
_encoder = msgspec.json.Encoder()

T = TypeVar("T")


class Json:
    """The JSON module for Socket.IO. It passes sections that are already encoded straight on."""

    @staticmethod
    def dumps(value: object, **_options: object) -> str:
        return _encoder.encode(value).decode()

    @staticmethod
    def loads(text: str) -> object:
        # The lenient parser, so that NaN or a lone surrogate gets an answer instead of a hang-up.
        try:
            return engineio_json.loads(text)
        except RecursionError:
            raise ValueError("nested too deeply") from None


def parse_command(message: object) -> Command:
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in _COMMANDS:
        raise Refusal("malformed")
    return parse(message, _COMMANDS[name])


def party_named_in(message: object) -> str | None:
    """The command's optional `party_id`, which names the party that its sender was seeing."""
    named = message.get("party_id") if isinstance(message, dict) else None
    return None if named is None else str(named)


def parse(message: object, shape: type[T]) -> T:
    """The message as a value of that type, or a `malformed` refusal. Extra fields are ignored."""
    if not _is_well_formed(message, _MAX_DEPTH):
        raise Refusal("malformed")
    try:
        return msgspec.convert(message, shape)
    except msgspec.ValidationError:
        raise Refusal("malformed") from None


def refusal_answer(refusal: Refusal, message: object, language: str) -> Answer:
    """The acknowledgement of a refused message, with the ways to mend its text if there are any."""
    answer = cast(Answer, {"ok": False, "error": refusal.code, **refusal.details})
    if refusal.code in ("digits", "character") and isinstance(message, dict):
        # A plan is refused for one of the phrases in it.
        phrase = message["sent_in"][answer["at"]]["phrase"] if "at" in answer else None
        answer.update(_mending_of(message, phrase, language))
    return answer


def _mending_of(message: dict[str, object], phrase: str | None, language: str) -> Answer:
    """Suggests rewritings of the refused text, in the message's language or else the party's."""
    # Imported late: its rules would add a twentieth to the server's start.
    from party.mending import mend

    typed = phrase or message.get("phrase" if message.get("type") in _WRITE_A_PHRASE else "text")
    asked = [each for each in LANGUAGES if each == message.get("language")]
    mending = mend(typed if isinstance(typed, str) else "", *map(base_of, (*asked, language)))
    answer: Answer = {"ok": False}
    if mending.offers:
        answer["suggestion"], answer["suggestions"] = mending.offers[0], mending.offers
        if mending.dropped:
            answer["dropped"] = mending.dropped
    elif mending.unsure_of:
        answer["cause"], answer["word"] = "unsure", mending.unsure_of
    elif mending.is_too_long:
        answer["cause"] = "too_long"
    return answer


def _is_well_formed(value: object, depth: int) -> bool:
    """Whether the value nests within `depth` and holds no NaN, bytes or lone surrogate."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return False
    elif isinstance(value, float):
        return math.isfinite(value)
    elif isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth > 0 and all(_is_well_formed(part, depth - 1) for part in parts)
    return not isinstance(value, bytes)
