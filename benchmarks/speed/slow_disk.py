"""The product, with 10 ms added to each commit."""

import sys
import time
from typing import Any

from party import cli
from party.storage.writing import PartyFile

_save = PartyFile.save


def _slow_save(self: PartyFile, *arguments: Any) -> None:
    _save(self, *arguments)
    time.sleep(0.01)


if __name__ == "__main__":
    PartyFile.save = _slow_save  # type: ignore[method-assign, assignment]
    sys.exit(cli.main())
