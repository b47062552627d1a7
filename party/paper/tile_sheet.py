"""Two sets of tiles to cut out, all of one size, so that fingers cannot tell them apart."""

from party.game.tiles import SPECIALS, TILES
from party.paper.page import BOLD, DASHES, WIDTH, Page

_COLUMNS = 8
_ROWS = -(-len(TILES) // _COLUMNS)
_SIZE = WIDTH / _COLUMNS


def draw_tiles(page: Page) -> None:
    page.masthead(page.say("kit.tiles"))
    page.paragraph(0, 18, WIDTH, page.say("kit.tiles.hint", count=len(TILES)))
    for number, top in ((1, 38), (2, 150)):
        page.text(0, top - 5, page.say("kit.bowl", number=number), 11, BOLD)
        _cut_lines(page, top)
        for index, tile in enumerate(TILES):
            row, column = divmod(index, _COLUMNS)
            _tile(page, column * _SIZE, top + row * _SIZE, tile, number)


def _cut_lines(page: Page, top: float) -> None:
    for row in range(_ROWS + 1):
        page.line(-2, top + row * _SIZE, WIDTH + 2, top + row * _SIZE, dash=DASHES)
    for column in range(_COLUMNS + 1):
        page.line(column * _SIZE, top - 2, column * _SIZE, top + _ROWS * _SIZE + 2, dash=DASHES)


def _tile(page: Page, left: float, top: float, tile: str, bowl: int) -> None:
    centre = left + _SIZE / 2
    if tile in SPECIALS:
        page.box(left + 1.3, top + 1.3, _SIZE - 2.6, _SIZE - 2.6, radius=2.5, weight=1.2)
        first, rest = page.say(f"tile.{tile}").upper().split(" ", 1)
        page.text(centre, top + 9.8, first, 10, BOLD, "centre")
        page.text(centre, top + 14, rest, 7.3, BOLD, "centre")
    else:
        page.text(centre, top + 15.5, tile, 36, BOLD, "centre")
    # One dot or two: which bowl it is from, and which way is up for N and Z, or M and W.
    for dot in range(bowl):
        x = centre - 0.6 + (dot - (bowl - 1) / 2) * 2.4
        page.box(x, top + _SIZE - 4.8, 1.2, 1.2, radius=0.6, painted=True)
