"""The host's one download: the book, the recordings, the photos and a picture of each entry."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import PurePath
from typing import IO
from zipfile import ZipFile

from party.locales import say
from party.paper.book import album_pdf
from party.paper.picture import picture_png
from party.paper.typesetting import Media
from party.room.album.contents import Album
from party.room.labels import as_file_name
from party.room.state import Language

# Typst lets go of Python's lock, so each can have a core.
_PICTURES_AT_ONCE = 3


def write_archive(
    album: Album, language: Language, paper: str, media: Media, file: IO[bytes]
) -> None:
    """Writes the zip a piece at a time. Every piece is compressed already, so it is only stored."""
    with ZipFile(file, "w") as archive:

        def add(folder: str, number: int, label: str, ending: str, content: bytes) -> None:
            # The number keeps namesakes apart, and keeps a name such as CON from being a device's.
            name = f"{number:03} {as_file_name(label)}".rstrip()
            archive.writestr(f"{say(language, folder)}/{name}{ending}", content)

        def add_media(folder: str, labels: Iterable[tuple[str, str]]) -> None:
            for number, (medium, label) in enumerate(labels, start=1):
                if content := media(medium):
                    add(folder, number, label, PurePath(medium).suffix, content)

        archive.writestr(f"{name_of(album)}.pdf", album_pdf(album, language, paper, media))
        add_media("pdf.folder.voices", ((e.voice, e.label) for e in album.entries if e.voice))
        add_media("pdf.folder.photos", album.photos.items())
        printed = [(chapter, entry) for chapter in album.chapters for entry in chapter.printed]
        with ThreadPoolExecutor(_PICTURES_AT_ONCE) as pool:
            pngs = pool.map(lambda each: picture_png(*each, language, media), printed)
            for number, ((_, entry), png) in enumerate(zip(printed, pngs, strict=True), start=1):
                add("pdf.folder.pictures", number, entry.label, ".png", png)


def name_of(album: Album) -> str:
    """What a file of the whole album is called, without its ending."""
    return as_file_name(f"SALOMÉ {album.title or ''} {album.day or ''}")
