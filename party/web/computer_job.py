"""The jobs of the computer's worker process, which is sent a view and never the party's state.

Each imports `party.rival` late, so that the server can name the job without loading the rival.
"""

from random import SystemRandom

from party.room.rules import as_message
from party.views.computer import Question


def answer(question: Question) -> list[object]:
    """The commands that the computer sends on seeing this view, as messages."""
    from party.rival.player import ComputerPlayer

    return [as_message(command) for command in ComputerPlayer(SystemRandom()).answer(question)]


def load_words(language: str) -> None:
    """Loads a language's word lists, which takes seconds, ahead of the computer's first move."""
    from party.rival import suggest

    suggest("_", "", language)
