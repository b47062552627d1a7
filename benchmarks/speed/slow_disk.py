"""The product, with 10 ms added to each commit."""

import sys
import time
from collections.abc import Sequence

from party import cli
from party.room.state import Party
from party.storage.writing import PartyFile

_save = PartyFile.save


def _slow_save(self: PartyFile, states: Sequence[Party]) -> None:
    _save(self, states)
    time.sleep(0.01)


if __name__ == "__main__":
    PartyFile.save = _slow_save  # type: ignore[method-assign]
    sys.exit(cli.main())
