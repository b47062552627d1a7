"""The host's one download, and an entry's picture for a chat."""

import io
import re
import subprocess
import unicodedata
from pathlib import PurePosixPath
from zipfile import ZipFile

from PIL import Image

from party.paper.archive import write_archive
from party.room.album.contents import Entry, Honoree
from party.room.album.state import Snapshot
from party.room.values import replace
from tests.support import guests
from tests.support.albums import link_to_the_album, one_kept, text_of
from tests.support.photos import BLUE, M4A, MP3, OGG, RED, get, small, uploaded
from tests.support.printing import BOLEROS, album, guest
from tests.support.server import ROOT, SALOME

MEDIA = {"a.mp3": MP3, "b.ogg": OGG, "c.m4a": M4A, "d.jpg": small(RED), "e.jpg": small(BLUE)}


def files_in(archive):
    with ZipFile(io.BytesIO(archive)) as opened:
        assert len(set(opened.namelist())) == len(opened.namelist())
        return {name: opened.read(name) for name in opened.namelist()}


def zipped(contents):
    write_archive(contents, "en", "a4", MEDIA.get, file := io.BytesIO())
    return files_in(file.getvalue())


def test_it_holds_the_book_each_sound_each_photo_and_a_picture_of_each_printed_entry():
    word = Entry(
        "3", guest("Carmen"), "", "The last word", None, voice="c.m4a", is_a_last_word=True
    )
    entries = [
        replace(BOLEROS, voice="a.mp3", photo="d.jpg", hosts_photo="deleted.jpg"),
        Entry("2", guest("Tía Sol"), "Sea", "¡Al agua!", None, voice="b.ogg"),
    ]
    honoree, shoebox = Honoree("Carmen", None, (word,), None), (Snapshot("e.jpg", "In 1974"),)
    files = zipped(album(entries=entries, honoree=honoree, shoebox=shoebox))
    assert "Al agua" in text_of(files.pop("SALOMÉ Carmen is 70 2026 12 05.pdf"))
    with_a_photo = files.pop("Pictures for a chat/001 Ana Granny sang boleros.png")
    without = files.pop("Pictures for a chat/002 Tía Sol Al agua.png")
    reds = [Image.open(io.BytesIO(png)).getpixel((540, 200))[1] for png in (with_a_photo, without)]
    assert reds[0] < 50 < reds[1]
    assert files == {
        "Recordings/001 Ana Granny sang boleros.mp3": MP3,
        "Recordings/002 Tía Sol Al agua.ogg": OGG,
        "Recordings/003 Carmen The last word.m4a": M4A,
        "Photos/001 Ana Granny sang boleros.jpg": MEDIA["d.jpg"],
        "Photos/003 In 1974.jpg": MEDIA["e.jpg"],
    }


def test_a_word_keeps_its_apostrophe_in_a_name():
    entry = Entry("1", guest("O'Hara"), "Sea", "'Mum\u2019s sofa'", None, voice="a.mp3")
    assert "Recordings/001 O'Hara Mum\u2019s sofa.mp3" in zipped(album(entries=[entry]))


def test_its_names_are_safe_and_distinct_on_every_system_whatever_people_are_called():
    names = ["CON", "con", "../..", 'a/b\\c:*?"<>|. ', "🎂", "𠀀" * 24, "Ana", "Ana"]
    entries = [
        Entry(
            str(n), guest(name), "Sea", "𠀀" * 120 if len(name) == 24 else "…", None, voice="a.mp3"
        )
        for n, name in enumerate(names)
    ]
    paths = [PurePosixPath(each) for each in zipped(album("NUL", entries=entries))]
    assert len({unicodedata.normalize("NFD", str(each)).casefold() for each in paths}) == 17
    for path in paths:
        assert len(path.parts) <= 2 and len(path.name.encode()) <= 255
        assert re.fullmatch(r"(\d{3}|SALOMÉ)( \w+)*\.\w{3}", path.name)


def test_only_the_host_has_the_zip_by_link_or_by_command(server, tmp_path):
    ana, _ = one_kept(server)
    host = guests.host(server)
    host.does("annotate", told="d1-p1", photo=uploaded(host))
    assert get(server, f"{link_to_the_album(ana)}/everything.zip").status_code == 403
    reply = get(server, f"{link_to_the_album(host)}/everything.zip?language=es")
    assert re.match(
        r'attachment; filename="SALOME [\d ]+\.zip', reply.headers["Content-Disposition"]
    )
    out = tmp_path / "todo.ZIP"
    subprocess.run([*SALOME, "album", "--out", out, "--data", server.data], cwd=ROOT, check=True)
    files = files_in(reply.content)
    assert files == files_in(out.read_bytes())
    assert list(files)[1:] == [
        "Fotos/001 Ana Aquel faro.jpg",
        "Imágenes para un chat/001 Ana Aquel faro.png",
    ]


def test_any_guest_has_an_entrys_picture_until_it_is_taken_back(server):
    ana, bo = one_kept(server)
    link = f"{link_to_the_album(bo)}/picture"
    reply = get(server, f"{link}/d1-p1.png")
    assert Image.open(io.BytesIO(reply.content)).size == (1080, 1080)
    named = reply.headers["Content-Disposition"]
    assert named.startswith('inline; filename="SALOME Ana Aquel faro.png"')
    assert get(server, "/album/nobody/picture/d1-p1.png").status_code == 403
    ana.does("keep", told="d1-p1", kept=False)
    assert [get(server, f"{link}/d1-p{n}.png").status_code for n in (1, 2)] == [404, 404]


def test_the_book_can_open_in_the_browser(server):
    link = link_to_the_album(one_kept(server)[0])
    replies = [get(server, link + query) for query in ("", "?inline=1")]
    ways = [each.headers["Content-Disposition"].split(";")[0] for each in replies]
    assert (ways, replies[0].content == replies[1].content) == (["attachment", "inline"], True)
    assert "Content-Security-Policy" not in replies[1].headers
