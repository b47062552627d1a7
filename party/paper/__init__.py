"""The PDFs: the game to print and cut out, and a party's album."""

from collections.abc import Callable, Sequence

from party.room.album.contents import Album
from party.room.state import Language

PAPERS = ("a4", "letter")
# Gives the JPEG that has an id, or None if it has been taken off since.
Photos = Callable[[str], bytes | None]


def kit(language: Language, paper: str, own_titles: Sequence[str] = ()) -> bytes:
    """The printable game for two as a PDF: sheets, tiles, the rules and the themes."""
    # Imported late, so that the server can name this function without loading reportlab.
    from party.paper.document import draw_kit

    return draw_kit(language, paper, own_titles)


def album_pdf(album: Album, language: Language, paper: str, photos: Photos) -> bytes:
    """A cover, and for each evening its guest of honour, its phrases by theme and its awards."""
    from party.paper.album.document import draw_album

    return draw_album(album, language, paper, photos)
