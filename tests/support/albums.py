"""Saved parties with an album of any size, made without playing them."""

import io

from pypdf import PdfReader

from party.room.faces import Face
from party.room.state import FormerGuest, Party, Told
from party.storage.reading import Header
from party.storage.writing import PartyFile


def with_an_album(phrases):
    """Its authors have all left."""
    former = {
        f"f{number}": FormerGuest(f"Autora {number}", Face(number % 24, number % 12), True, False)
        for number in range(250)
    }
    told = (
        Told(
            f"t{each}",
            f"f{each % 250}",
            f"Tema {each // 50}",
            f"La frase {each}",
            "2026-12-24",
            True,
            "Así fue. " * 31,
        )
        for each in range(phrases)
    )
    return Party("KXRT", former_guests=former, told={each.id: each for each in told})


def save(party, folder, active):
    folder.mkdir()
    PartyFile.create(folder / "0001-KXRT.sqlite3", party, Header("k" * 32, 0, active))


def text_of(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())
