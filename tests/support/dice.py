from random import Random


class LoadedDice(Random):
    """Side 0 wins the lot, the tiles named come out first, and so does the earliest author."""

    def __init__(self, *tiles):
        super().__init__(7)
        self.tiles = list(tiles)

    def randrange(self, *_):
        return 0

    def choice(self, options):
        if self.tiles and self.tiles[0] in options:
            return self.tiles.pop(0)
        if str(options[0])[:1] == "p" and str(options[0])[1:].isdigit():
            return min(options, key=lambda player: int(player[1:]))
        return super().choice(options)
