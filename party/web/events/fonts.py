"""Tells the host which texts the book cannot print, because the laptop has no font for them."""

from functools import partial

from msgspec import Struct

from party.paper import typesetting
from party.room.album.contents import album_of
from party.room.album.spelling import in_plan
from party.views.wire import Answer
from party.web.events.caller import Caller
from party.web.transport.waiting import WorkerPool

# Many times what it takes to read a laptop's fonts.
_SECONDS = 60
_worker = WorkerPool(1)


class Unprintable(Struct):
    # Whether the host is asking about the plan, and not about the album.
    plan: bool = False


def unprintable(caller: Caller, asked: Unprintable) -> Answer:
    texts = in_plan(caller.party.host.plan) if asked.plan else album_of(caller.party).texts
    doubtful = [text for text in texts if max(text) > typesetting.LAST_OF_LATIN_1]
    job = partial(typesetting.unprintable, doubtful)
    return {"ok": True, "texts": _worker.run(job, _SECONDS) if doubtful else []}
