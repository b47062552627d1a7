"""The computer rival. Importing it loads no word list."""

from party.rival.reader import Reading, suggest

__all__ = ["Reading", "suggest"]
