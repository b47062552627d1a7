"""Finds the texts that the PDF cannot print, so that someone can be asked how to spell them."""

from msgspec import Struct

from party.room.album import spelling
from party.room.context import Actor, Context
from party.session import Session
from party.views.wire import Answer
from party.web.protocol import parse
from party.web.transport.server import off_the_loop

_LAST_OF_LATIN_1 = "ÿ"


class Unprintable(Struct):
    # Whether the host is asking about the plan, and not about the album.
    plan: bool = False


def unprintable(session: Session, actor: Actor, message: object) -> Answer:
    party, context = session.party, Context(session.party, actor, session.facts)
    if not spelling.may_spell(context):
        return {"ok": True, "texts": []}
    texts = spelling.texts_of(party, context.owner)
    spelled = [(text, spelling.spelled(party, text, author)) for text, author in texts]
    if parse(message, Unprintable).plan and actor.host:
        plan = party.host.plan
        spelled = [(t, plan.spellings.get(t, t)) for t in spelling.in_plan(plan)] if plan else []
    doubtful = [each for each in spelled if max(each[1]) > _LAST_OF_LATIN_1]
    # The first call reads the fonts, which would hold up the games.
    return {"ok": True, "texts": off_the_loop(lambda: _lacking(doubtful)) if doubtful else []}


def _lacking(spelled: list[tuple[str, str]]) -> list[str]:
    from party.paper.album.printable import is_printable

    return list({text: None for text, as_spelled in spelled if not is_printable(as_spelled)})
