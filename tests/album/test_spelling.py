"""Nobody is left out of the PDF for the script that they write in."""

from tests.support import guests
from tests.support.albums import album_for, text_of
from tests.support.disk import everything_in


def asked(guest, **query):
    return guest.ask("unprintable", query)["texts"]


def printed(guest):
    return text_of(album_for(guest))


def test_greek_is_printed_and_the_others_are_asked_or_else_the_host_is(server):
    li, amal, eleni = guests.joined(server, "李明", "أمل", "Ελένη")
    host = guests.host(server)
    assert [asked(each) for each in (li, amal, eleni)] == [["李明"], ["أمل"], []]
    assert eleni.tries("spell", text="李明", spelling="Otra")["error"] == "stale"
    assert asked(li.does("spell", text="李明", spelling="李 Ming")) == ["李明"]
    li.does("spell", text="李明", spelling="Li Ming")
    assert (asked(li), asked(host)) == ([], ["أمل"])
    host.does("spell", text="أمل", spelling="Amal")
    assert "Li Ming Amal Ελένη" in printed(li)


def test_a_line_is_asked_about_and_its_spelling_goes_when_it_does(server):
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo)
    bo.does("concede")
    ana.does("keep", told="d1-p1", kept=True, note="奶奶的歌")
    assert (asked(ana), asked(bo)) == (["奶奶的歌"], [])
    assert "La canción de Nainai" in printed(
        ana.does("spell", text="奶奶的歌", spelling="La canción de Nainai")
    )
    ana.does("keep", told="d1-p1", kept=True, note="")
    assert b"Nainai" not in everything_in(server.data)


def test_the_host_is_asked_while_planning_and_the_answer_follows_the_plan(server):
    host = guests.host(server).does(
        "plan_evening", occasion="celebration", minutes=45, honoree_name="奶奶"
    )
    assert (asked(host), asked(host, plan=True)) == ([], ["奶奶"])
    host.does("spell", text="奶奶", spelling="Nainai")
    server.restart("--new")
    ana, *_ = guests.joined(server, "Ana", "Bo", "Cai")
    host = guests.host(server).does("start_evening")
    guests.tell_a_story(host, ana)
    host.does("stop_evening")
    assert (asked(host), printed(host).count("Nainai") > 2, "[…]" in printed(host)) == (
        [],
        True,
        False,
    )
