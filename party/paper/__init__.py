"""The PDFs: the game to print and cut out, and a party's album."""

from collections.abc import Sequence

from party.room.album.contents import Album
from party.room.state import Language


def kit(language: Language, paper: str, own_titles: Sequence[str] = ()) -> bytes:
    """All that two people need: a game sheet and a set of tiles each, the rules, and themes."""
    # Imported late, so that the server can name this function without loading reportlab.
    from party.paper.document import draw_kit

    return draw_kit(language, paper, own_titles)


def album_pdf(album: Album, language: Language) -> bytes:
    """A cover, the phrases by theme, and the awards."""
    from party.paper.album.document import draw_album

    return draw_album(album, language)
