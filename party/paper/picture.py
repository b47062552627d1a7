"""One entry of an album as a picture for a chat."""

from typing import IO

from party.paper.book import title_of
from party.paper.typesetting import Media, in_words, typeset
from party.room.album.contents import Album, Chapter, Entry
from party.room.state import Language

# A picture has room for so many characters of a story. The book has the rest.
_MOST_OF_A_STORY = 300


def picture_png(chapter: Chapter, entry: Entry, language: Language, media: Media) -> bytes:
    """A square PNG with the phrase, its author, its photo and the start of its story."""
    jpeg = next(filter(None, map(media, entry.photos)), None)
    data = {
        "entry": entry,
        "story": _start_of(entry.note or entry.account or ""),
        "title": title_of(chapter, language),
        "date": in_words(chapter.day, language),
    }
    return typeset("picture", language, data, [("photo", jpeg)] if jpeg else [], "png")


def write_picture(
    album: Album, language: Language, entry: str, media: Media, file: IO[bytes]
) -> None:
    file.write(picture_png(*album.find(entry), language, media))


def _start_of(story: str) -> str:
    line = " ".join(story.split())
    if len(line) <= _MOST_OF_A_STORY:
        return line
    return line[:_MOST_OF_A_STORY].rsplit(" ", 1)[0].rstrip(".,;:") + "…"
