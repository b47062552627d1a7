"""Takes a download through a party: `python -m tests.support.download ARCHIVE`."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from zipfile import ZipFile

import openpyxl
import requests

from tests.stress import circles
from tests.support import guests, photos
from tests.support.albums import album_for, link_to_the_album, text_of
from tests.support.lists import upload_of
from tests.support.server import PATIENCE, Server

_EXECUTABLES = ("*/SALOME", "*/SALOME.exe", "*/SALOME.app/Contents/MacOS/SALOME")


@dataclass
class Download:
    """An unpacked download, and the way to run it."""

    executable: Path
    # What runs the executable, if this system cannot.
    runner: list[str] = field(default_factory=list)
    variables: dict[str, str] = field(default_factory=dict)

    @classmethod
    def unpack(cls, archive, folder, **how):
        shutil.unpack_archive(archive, folder)
        [executable] = (path for pattern in _EXECUTABLES for path in folder.glob(pattern))
        return cls(executable, **how)

    @property
    def command(self):
        return [*self.runner, str(self.executable)]

    def surroundings(self, home, **variables):
        """Arguments for `Popen` that leave no Python on the path, and no trace of the checkout."""
        needed = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        bare = {"PATH": str(home / "empty"), "HOME": str(home), "USERPROFILE": str(home)}
        return {"cwd": home, "env": needed | bare | self.variables | variables}

    def server(self, home, *options):
        return Server(home / "data", *options, command=self.command, **self.surroundings(home))


def play_a_party(download, home):
    with download.server(home) as server:
        for step in (
            pages,
            rehearsal,
            duel_across_a_kill,
            circle,
            computer,
            media,
            kit,
            album,
            workbook,
            report,
        ):
            step(server)
            print(f"Passed: {step.__name__.replace('_', ' ')}", flush=True)
        server.kill()
    tool = [*download.command, "album", "--data", "data", "--out", "álbum.pdf"]
    subprocess.run(tool, check=True, capture_output=True, **download.surroundings(home))
    assert guests.PHRASES[0] in text_of((home / "álbum.pdf").read_bytes())
    print("Passed: the album from the command line", flush=True)


def pages(server):
    for page in ("/", "/tv", "/host"):
        assets = re.findall(r'"(/static/[^"]+)"', _fetch(server, page).decode())
        assert assets and all(_fetch(server, asset) for asset in assets)


def rehearsal(server):
    """The whole of it, in real time."""
    desk = guests.host(server).does("rehearse", rehearsing=True)
    while not guests.is_at_its_album(desk.view):
        before = dict(desk.view)
        desk.until(before.__ne__)
    pdf = album_for(desk)
    assert "sardinas" in text_of(pdf) and pdf.count(b"/DCTDecode") == 4
    desk.connect().catch_up().does("rehearse", rehearsing=False)


def duel_across_a_kill(server):
    pair = ana, _ = guests.joined(server, "Ana María", "Álvaro")
    mending = ana.ask("preview", {"text": "Tengo 21 años"})
    assert "veint" in str(mending).lower(), "numbers are said by unicode-rbnf's rules"
    guests.start(*pair)
    guests.move_once(pair)
    before, code = ana.duel["sides"], server.code
    server.restart("--port", "0")
    for guest in pair:
        guest.connect().catch_up()
    assert (server.code, ana.duel["sides"]) == (code, before)
    guests.play_out(pair)
    assert ana.duel["winner"] in (0, 1)
    [told] = ana.ask("told", {})["told"]
    ana.does("keep", told=told["id"], kept=True, note="Los domingos 🎶")
    _leave(pair)


def circle(server):
    desk, *players = circles.gather(server)
    desk.does("open_circle", theme="La niñez", phrases=2)
    dice, phases = Random(0), set()
    while desk.catch_up().circle:
        phases.add(desk.circle["phase"])
        for player in players:
            if command := circles.next_command(player.catch_up(), dice):
                player.ask("command", command)
    assert {"writing", "solving", "story"} <= phases, phases
    _leave(players)


def computer(server):
    """Both languages at once, since it plays at a human pace."""
    guests.host(server).does("configure", format="tables")
    pair = guests.joined(server, "Eva", "Eve")
    with ThreadPoolExecutor() as pool:
        list(pool.map(_challenge_and_lose, pair, ("es", "en"), ("la casa", "the house")))
    _leave(pair)


def media(server):
    """A photo and a voice go through the workers, into a sent-in phrase that the album keeps."""
    desk, pair = guests.host(server), guests.joined(server, "Ivo", "Uma")
    photo, voice = (photos.uploaded(desk, each) for each in (photos.sideways(), photos.wav(2)))
    sent = {"name": "Luz", "phrase": "El faro", "photo": photo, "voice": voice}
    desk.does("plan_evening", occasion="two", sent_in=[{**sent, "kept": True, "voice_kept": True}])
    desk.does("start_evening").does("next_step", act=0, step="card")
    for guest in pair:
        guest.until(lambda view: view["me"]["duel"])
    pair[0].does("propose", theme="El mar")
    pair[1].catch_up().does("accept", theme="El mar")
    for guest in pair:
        guest.catch_up().does("write", phrase="sol")
    pair[0].catch_up().does("concede")
    while not guests.is_at_its_album(desk.catch_up().view):
        desk.does("next_act", act=desk.view["evening"]["act"])
    desk.does("stop_evening")
    _leave(pair)


def kit(server):
    assert "SALOMÉ" in text_of(_fetch(server, "/desk/kit/es/a4/salome.pdf"))


def album(server):
    desk = guests.host(server)
    text = text_of(pdf := album_for(desk))
    assert guests.PHRASES[0] in text and "Los domingos" in text and b"/DCTDecode" in pdf
    everything = ZipFile(io.BytesIO(_fetch(server, f"{link_to_the_album(desk)}/everything.zip")))
    [voice] = (name for name in everything.namelist() if name.endswith(".mp3"))
    assert "Luz" in voice and round(photos.seconds_of(everything.read(voice))) == 2


def workbook(server):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["El cine"])
    book.save(file)
    assert b"El cine" in _fetch(server, "/desk/list", upload_of(file.getvalue(), "temas.xlsx"))


def report(server):
    desk = guests.host(server).does("moderate", moderated=True)
    guests.joined(server, "Ñoño")
    sheet = openpyxl.load_workbook(io.BytesIO(_fetch(server, "/desk/report/es"))).active
    assert "Ñoño" in [cell.value for cell in sheet["E"]]
    desk.does("moderate", moderated=False)


def _challenge_and_lose(guest, language, phrase):
    guest.does("challenge", level="hard", language=language).until(lambda _: guest.can("accept"))
    guest.does("accept", theme=guest.duel["theme"]).does("write", phrase=phrase)
    guest.until(lambda view: view["duel"]["phase"] == "playing")
    guests.lose_to_the_computer(guest)


def _leave(players):
    for player in players:
        player.connect().catch_up().does("quit")


def _fetch(server, path, body=None):
    key = {"Authorization": f"Bearer {server.host_key}"}
    method = "POST" if body else "GET"
    response = requests.request(
        method, server.url + path, data=body, headers=key, timeout=2 * PATIENCE
    )
    assert response.status_code == 200, (path, response.text, server.errors)
    return response.content


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "Álvaro")
        play_a_party(Download.unpack(sys.argv[1], home), home)
