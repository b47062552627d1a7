"""The duels of an evening, which its programme arranges: see `party.room.evening`."""

from party.room.formats.stage import Stage
from party.room.formats.tables import Tables


class Round(Tables):
    admits_duels = False


class Showdown(Stage):
    admits_duels = False


class Interval(Tables):
    """A card, or the close. Duels from before the evening go on, off the TV."""

    admits_duels = False
    scene = "evening"
