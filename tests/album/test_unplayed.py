"""A phrase whose duel never reaches its stories stays its author's, with what they added."""

from tests.support.evenings import at_the_tables, go_to, next_step, where


def with_lines(person):
    return person.does("attach_note", note="Fue en agosto")


def test_it_comes_back_when_a_rival_walks_out_of_play(room):
    ana, bo = room.duel("Ana", "Bo")
    with_lines(ana)
    bo.does("leave")
    (own,) = (each for each in room.party.contributions.values() if each.author == ana.id)
    assert (own.status, own.note) == ("given_back", "Fue en agosto")


def alone_at_a_table(room):
    ana, *_ = at_the_tables(room, occasion="team")
    with_lines(ana.does("write", phrase="Aquel faro"))
    return ana


def notes_to_keep(room):
    return [(each.text, each.note, each.is_kept) for each in room.told.values() if each.note]


def test_it_can_be_kept_after_another_is_written_on_another_theme(room):
    ana = alone_at_a_table(room)
    next_step(room)
    while where(room) != ("tables", "writing"):
        next_step(room)
    ana.does("write", phrase="Otra cosa")
    assert notes_to_keep(room) == [("Aquel faro", "Fue en agosto", False)]


def test_it_can_be_kept_at_the_album(room):
    alone_at_a_table(room)
    go_to(room, "album")
    assert notes_to_keep(room) == [("Aquel faro", "Fue en agosto", False)]


def test_it_can_be_kept_after_a_teammate_writes_over_it(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id, bo.id], [cai.id]])
    with_lines(ana.does("write", phrase="Aquel faro"))
    bo.does("write", phrase="Otra cosa")
    assert notes_to_keep(room) == [("Aquel faro", "Fue en agosto", False)]
