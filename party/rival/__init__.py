"""The computer rival. Importing it loads no word list."""

from party.rival.reader import Reading, read

__all__ = ["Reading", "suggest"]


def suggest(board: str, tried: str, language: str) -> Reading:
    """The computer's best reading of a board, given as a player's view gives it."""
    return read(board, tried, language)
