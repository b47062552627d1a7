"""An album as a book, arranged by person."""

from collections.abc import Iterable
from typing import IO

from party.locales import say
from party.paper.typesetting import Media, in_words, typeset
from party.room.album.contents import Album, Chapter, Entry
from party.room.state import Language


def album_pdf(album: Album, language: Language, paper: str, media: Media) -> bytes:
    """The book's PDF. A photo that `media` no longer has is left out."""
    photos = ((each, jpeg) for each in album.photos if (jpeg := media(each)))
    evening = album.only_evening
    data = {
        "paper": paper,
        "title": title_of(evening, language) or say(language, "pdf.untitled"),
        "date": album.day and in_words(album.day, language),
        "year": album.day and album.day[:4],
        "photo": evening and evening.photo,
        "chapters": [_chapter(album, each, language) for each in album.parts],
        "guests": [each.name for each in sorted(album.guests, key=lambda each: each.key)],
        "is_empty": not album.chapters,
    }
    return typeset("book", language, data, photos)


def write_book(album: Album, language: Language, paper: str, media: Media, file: IO[bytes]) -> None:
    file.write(album_pdf(album, language, paper, media))


def title_of(chapter: Chapter | None, language: Language) -> str | None:
    """The title that the host gave an evening, or else one that names its guest of honour."""
    if chapter and chapter.honoree and not chapter.title:
        return say(language, "evening.in_honour", name=chapter.honoree.name)
    return chapter.title if chapter else None


def _chapter(album: Album, chapter: Chapter, language: Language) -> dict[str, object]:
    honoree = chapter.honoree
    opening = honoree.remembered if honoree and honoree.remembered in chapter.printed else None
    rest = [each for each in chapter.printed if each != opening]
    theirs = [each for each in rest if honoree and each in honoree.words]
    untitled = "pdf.evening" if chapter.number else "host.free_play"
    return {
        # The cover opens an album's only evening, and free play if there is nothing else.
        "is_on_the_cover": chapter == album.only_evening or len(album.parts) == 1,
        "title": title_of(chapter, language) or say(language, untitled, number=chapter.number),
        "date": in_words(chapter.day, language),
        "photo": chapter.photo,
        "dedication": chapter.dedication,
        "honoree": honoree and {"name": honoree.name, "photo": honoree.photo},
        "opening": opening,
        "people": _by_person(each for each in rest if each not in theirs),
        "reply": sorted(theirs, key=lambda each: each.is_a_last_word),
        "shoebox": chapter.shoebox,
        "prizes": chapter.prizes,
    }


def _by_person(entries: Iterable[Entry]) -> list[list[Entry]]:
    """Each person's entries, in the order of the alphabet, so that a reader can find someone."""
    people: dict[str, list[Entry]] = {}
    # A photo comes first, so that it stands under its author's name and not over the next one.
    for entry in sorted(entries, key=lambda each: not each.photos):
        people.setdefault(entry.author.key, []).append(entry)
    return [people[key] for key in sorted(people)]
