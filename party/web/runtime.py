"""What the server takes from the world around it. A test passes its own, and patches nothing."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom

from party.room.clock import PartyClock
from party.web.computers import Pace
from party.web.lan.network import Interface, listening_on


def today() -> str:
    return time.strftime("%Y-%m-%d")


@dataclass(frozen=True)
class Runtime:
    dice: Random = field(default_factory=SystemRandom)
    clock: PartyClock = field(default_factory=lambda: PartyClock(time.monotonic, today))
    pace: Pace = field(default_factory=Pace)
    # The addresses at which a server bound to the one given can be reached.
    interfaces: Callable[[str], tuple[Interface, ...]] = listening_on
    # Seconds. With Socket.IO's own, a dead phone would go unnoticed for 45.
    ping_timeout: int = 10
