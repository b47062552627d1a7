"""What the laptop has no font for, and the spellings that a saved party may hold."""

import time

from party.room.state import HOSTS
from party.room.values import replace
from tests.support import guests
from tests.support.albums import album_for, save, text_of, with_an_album
from tests.support.disk import everything_in
from tests.support.printing import NO_FONT
from tests.support.server import Server


def asked(guest, **query):
    return guest.ask("unprintable", query)["texts"]


def test_the_host_alone_is_told_which_texts_have_no_font(server):
    wei, eleni = guests.joined(server, "Wei", "Ελένη 👩‍👧")
    host = guests.host(server)
    assert asked(host) == []
    guests.start(wei, eleni)
    eleni.does("concede")
    wei.does("keep", told="d1-p1", kept=True, note=f"La canción {NO_FONT}")
    assert asked(host) == [f"La canción {NO_FONT}"]
    assert wei.ask("unprintable", {})["error"] == "not_allowed"


def test_the_host_can_ask_about_the_plan(server):
    plan = {"occasion": "celebration", "minutes": 45, "honoree_name": f"Nai {NO_FONT}"}
    host = guests.host(server).does("plan_evening", **plan)
    assert (asked(host), asked(host, plan=True)) == ([], [plan["honoree_name"]])


def test_a_saved_spelling_is_printed_beside_its_text_and_is_deleted_with_it(tmp_path):
    party = with_an_album(2)
    first = party.contributions["t0-f0"]
    party = party.with_contributions(replace(first, note="Бабушка"))
    spellings = {"f0": {"Бабушка": "Babushka"}, HOSTS: {"Autora 1": "Una"}}
    save(replace(party, spellings=spellings), tmp_path / "data", time.time())
    with Server(tmp_path / "data") as server:
        host = guests.host(server)
        text = text_of(album_for(host))
        assert "Бабушка (Babushka)" in text and "Autora 1 (Una)" in text
        host.does("keep", told=first.id, kept=False)
        assert b"Babushka" not in everything_in(server.data)
