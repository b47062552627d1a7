"""Saved parties with an album of any size, made without playing them, and ways to read one."""

import io
from contextlib import closing

import requests
from pypdf import PdfReader

from party.game.phrase import Phrase
from party.room.contribution import Contribution, Take
from party.room.people.faces import Face
from party.room.people.state import FormerGuest
from party.room.state import Counters, Party
from party.storage.reading import Header
from party.storage.writing import PartyFile
from tests.support import guests


def with_an_album(phrases, recorded=False):
    """Its authors have all left."""
    former = {
        f"f{number}": FormerGuest(f"Autora {number}", Face(number % 24, number % 12), True, False)
        for number in range(250)
    }
    told = (
        Contribution(
            f"t{each}",
            f"f{each % 250}",
            f"Tema {each // 50}",
            Phrase("", f"La frase {each}"),
            number=each + 1,
            day="2026-12-24",
            status="told",
            keeping="kept",
            note="Así fue. " * 31,
            voice=f"v{each}.mp3" if recorded else None,
            take=Take((f"f{each % 250}",), None, 0, "closed") if recorded else None,
        )
        for each in range(phrases)
    )
    return Party("KXRT", counters=Counters(album=phrases), former_guests=former).with_contributions(
        *told
    )


def save(party, folder, active):
    folder.mkdir()
    path = folder / "0001-KXRT.sqlite3"
    with closing(PartyFile.in_memory(path, party, Header("k" * 32, 0, active))) as file:
        file.copy_to(path)


def one_kept(server):
    """Ana keeps her phrase, and Bo does not keep his."""
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.host(server).does("set_theme", theme="El mar").does("pair", sides=[[ana.id], [bo.id]])
    ana.catch_up().does("write", phrase="Aquel faro")
    bo.catch_up().does("write", phrase="Zarzaparrilla").does("concede")
    (told,) = ana.ask("told", {})["told"]
    ana.does("keep", told=told["id"], kept=True, note="Subimos de noche")
    return ana, bo


def text_of(pdf):
    pages = PdfReader(io.BytesIO(pdf)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def link_to_the_album(guest):
    return guest.ask("album", {"start": 0, "count": 0})["page"]["pdf"]


def album_for(guest):
    return requests.get(guest.server.url + link_to_the_album(guest)).content
