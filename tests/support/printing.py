"""Albums made by hand, and PDFs read back as a reader would see them."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

import typst
from PIL import Image
from pypdf import PdfReader

from party.room.album.contents import Album, Chapter, Entry, Guest
from party.room.labels import likeness

# Unicode has assigned nothing here, so no laptop has a font for it.
NO_FONT = "\U00050000"
SIZES = {"a4": (595, 842), "letter": (612, 792)}


def guest(name):
    return Guest(name, likeness(name))


ANA, BETO = guest("Ana"), guest("Beto")
BOLEROS = Entry("1", ANA, "Childhood", "Granny sang boleros", "Every Sunday.")


def album(title="Carmen is 70", guests=(ANA, BETO), entries=(BOLEROS,), prizes=(), **more):
    chapter = Chapter(1, title, "2026-12-05", tuple(entries), prizes, **more)
    return Album(chapter, chapter.day, tuple(guests), (chapter,))


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def inked(pdf, dots_per_mm=1):
    """Each page as a picture that is white where the page has ink, and black elsewhere."""
    pages = (page.convert("L") for page in drawn(pdf, dots_per_mm))
    return [page.point(lambda tone: 255 * (tone < 245)) for page in pages]


def drawn(pdf, dots_per_mm):
    count = len(PdfReader(io.BytesIO(pdf)).pages)
    source = f"""
    #set page(width: auto, height: auto, margin: 0pt)
    #range({count}).map(n => image("pages.pdf", page: n + 1)).join(pagebreak())
    """
    with TemporaryDirectory() as folder:
        Path(folder, "pages.pdf").write_bytes(pdf)
        pngs = typst.compile(source.encode(), root=folder, format="png", ppi=25.4 * dots_per_mm)
    return [Image.open(io.BytesIO(png)) for png in pngs]
