"""Reports faults without quoting anything that a guest sent."""

import logging
import traceback


def log_failure(error: BaseException) -> None:
    """Logs where an exception came from, but not its message, which could hold a phrase."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("party").error("Traceback (most recent call last):\n%s%s", stack, type(error))


def silent_logger() -> logging.Logger:
    """For libraries whose messages quote what clients sent."""
    logger = logging.getLogger("party.silent")
    logger.disabled = True
    return logger
