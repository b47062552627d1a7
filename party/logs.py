"""Reports faults without quoting anything that a guest sent."""

import logging
import traceback
from functools import cache
from pathlib import PurePath

from party.game.refusal import Refusal

_logger = logging.getLogger("party")


def log_failure(error: BaseException) -> None:
    """Logs where an exception came from, but not its message, which could hold a phrase."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    _logger.error("Traceback (most recent call last):\n%s%s", stack, type(error))


def as_refusal(error: Exception) -> Refusal:
    """Returns a refusal unchanged. Logs any other error, and returns an `internal` refusal."""
    if isinstance(error, Refusal):
        return error
    log_failure(error)
    return Refusal("internal")


def log_dropped(error: BaseException) -> None:
    """Says why a connection was closed: once for each cause, so that no client can fill the log."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    _warn_once(f"{type(error).__name__} in {PurePath(place.filename).name}:{place.lineno}")


@cache
def _warn_once(cause: str) -> None:
    _logger.warning("Closed a connection that could not be understood (%s).", cause)


def silent_logger() -> logging.Logger:
    """A logger that discards everything, for libraries that would log what clients sent."""
    logger = logging.getLogger("party.silent")
    logger.disabled = True
    return logger
