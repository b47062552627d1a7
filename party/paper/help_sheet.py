"""The two sides of the help sheet: the rules with the signs, and the themes."""

from party.game.alphabet import SIGNS
from party.game.tiles import SPECIALS
from party.paper.page import BOLD, WIDTH, Page
from party.room.themes.theme import PACKS
from party.themes import built_in

_POINTS = 11.5


def draw_rules(page: Page) -> None:
    page.masthead(page.say("rules"))
    y = page.paragraph(0, 19, WIDTH, page.say("kit.rules.idea"), _POINTS)
    y = _steps(page, y, "kit.rules.prepare")
    y = _heading(page, y, page.say("kit.signs", count=len(SIGNS)))
    size = WIDTH / len(SIGNS)
    for index, sign in enumerate(SIGNS):
        page.box(index * size + 0.3, y - 3, size - 0.6, 9)
        page.text((index + 0.5) * size, y + 3.2, sign, 14, BOLD, "centre")
    y = _steps(page, y + 11, "kit.rules.turn")
    for tile in SPECIALS:
        page.text(6, y, page.say(f"tile.{tile}").upper(), 9.5, BOLD)
        y = page.paragraph(53, y, WIDTH - 53, page.say(f"tile.{tile}.does"), _POINTS) + 1
    y = page.paragraph(6, y, WIDTH - 6, page.say("kit.rules.noted"), _POINTS)
    y = _steps(page, y, "kit.rules.end")
    page.paragraph(0, y + 5, WIDTH, page.say("kit.unofficial"), 8)


def draw_themes(page: Page) -> None:
    page.masthead(page.say("kit.themes"))
    width = WIDTH / 3
    # The page holds six packs.
    for index, pack in enumerate(each for each in PACKS if each != "learners"):
        row, column = divmod(index, 3)
        x, y = column * width, 20.0 + row * 119
        page.text(x, y, page.say(f"pack.{pack}"), 11, BOLD)
        page.line(x, y + 1.5, x + width - 3, y + 1.5)
        y += 6.5
        for theme in built_in().values():
            if theme.pack == pack:
                y = page.paragraph(x, y, width - 1, theme.title[page.language], 8.5) + 0.9


def _heading(page: Page, y: float, title: str) -> float:
    page.text(0, y + 4, title, 12, BOLD)
    return y + 10


def _steps(page: Page, y: float, key: str) -> float:
    """Draws a text whose first line is a title, and whose other lines are steps."""
    title, *steps = page.say(key).splitlines()
    y = _heading(page, y, title)
    for number, step in enumerate(steps, 1):
        page.text(0, y, f"{number}.", _POINTS, BOLD)
        y = page.paragraph(6, y, WIDTH - 6, step, _POINTS) + 1
    return y
