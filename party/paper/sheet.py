"""One player's game sheet. Its lower part folds back, to hide their own phrase."""

from party.game.alphabet import LETTERS
from party.game.phrase import MAX_BOXES
from party.paper.page import BOLD, DOTS, HEIGHT, WIDTH, Page

_COLUMNS = 20
_BOX_WIDTH = WIDTH / _COLUMNS
_BOX_HEIGHT = 10.6
_FOLD = 153


def draw_sheet(page: Page) -> None:
    page.masthead(page.say("kit.sheet"))
    _blank(page, 0, 19, 58, page.say("kit.name"))
    _blank(page, 62, 19, WIDTH - 62, page.say("theme"))
    _boxes(page, 29, page.say("kit.to_solve"), page.say("kit.to_solve.hint"))
    _notes(page, 114)
    page.line(-6, _FOLD, WIDTH + 6, _FOLD, dash=DOTS)
    page.text(WIDTH / 2, _FOLD + 5, page.say("kit.fold"), 8, align="centre")
    _boxes(page, HEIGHT - 80, page.say("kit.own"), page.say("kit.own.hint"))


def _blank(page: Page, x: float, y: float, width: float, label: str) -> None:
    page.text(x, y - 1, label.upper(), 8, BOLD)
    page.line(x, y, x + width, y)


def _boxes(page: Page, y: float, title: str, hint: str) -> None:
    page.text(0, y, title, 12, BOLD)
    page.text(WIDTH, y, hint, 8, align="right")
    for index in range(MAX_BOXES + 1):
        row, column = divmod(index, _COLUMNS)
        left, top = column * _BOX_WIDTH, y + 2.5 + row * _BOX_HEIGHT
        end = index == MAX_BOXES
        page.box(left + 0.25, top + 0.4, _BOX_WIDTH - 0.5, _BOX_HEIGHT - 0.8, painted=end)
        if end:
            page.text(left + _BOX_WIDTH + 2, top + 6.3, page.say("kit.end_box"), 8)
        else:
            page.text(left + 1, top + 2.6, str(index + 1), 5.5)


def _notes(page: Page, y: float) -> None:
    half = WIDTH / 2 - 2
    for left, key in ((0, "kit.received"), (WIDTH - half, "kit.chosen")):
        page.box(left, y, half, 14, radius=2)
        page.text(left + 2.5, y + 4.5, page.say(key), 8, BOLD)
    page.text(0, y + 21, page.say("kit.tried"), 8, BOLD)
    step = WIDTH / len(LETTERS)
    for index, letter in enumerate(LETTERS):
        page.text((index + 0.5) * step, y + 29, letter, 13, align="centre")
