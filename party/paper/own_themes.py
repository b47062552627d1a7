"""The host's own themes, on as many pages as they take."""

from collections.abc import Callable, Sequence

from reportlab.lib.colors import black
from reportlab.lib.units import mm

from party.paper.album.printable import is_printable
from party.paper.album.text import Type
from party.paper.page import HEIGHT, WIDTH, Page

# A host may write in any script, so these are set in the album's fonts.
_TYPE = Type(10, weight=600, colour=black)
_COLUMN = WIDTH / 2
_TOP = 16.0
# Clear of the note about what could not be printed.
_BOTTOM = HEIGHT - 8
_GAP = 1.8


def draw_own_themes(new_page: Callable[[], Page], titles: Sequence[str]) -> None:
    def headed_page() -> Page:
        page = new_page()
        page.masthead(page.say("kit.own_themes"))
        return page

    texts = [title for title in titles if is_printable(title)]
    page, x, y = headed_page(), 0.0, _TOP
    for text in texts:
        paragraph = _TYPE.set(text, (_COLUMN - 9) * mm, lines=10)
        if y + paragraph.height / mm > _BOTTOM:
            page, x, y = (headed_page(), 0.0, _TOP) if x else (page, _COLUMN, _TOP)
        page.box(x, y + 1.8, 1.2, 1.2, radius=0.6, painted=True)
        page.place(x + 4, y, paragraph)
        y += paragraph.height / mm + _GAP
    if missing := len(titles) - len(texts):
        page.text(0, HEIGHT, page.say("kit.own_themes.missing", count=missing), 8)
