"""The teacher allows a text in a corrected form."""

from party.report import as_csv
from tests.support.classes import allow_all

TYPED, RIGHT = "Me gusta los tacos", "Me gustan los tacos"


def at_the_writing(room):
    room.host.does("moderate", moderated=True).does("set_theme", theme="Comida")
    ana, bo = room.pair("Ana", "Bo")
    allow_all(room)
    ana.does("write", phrase=TYPED)
    return ana, bo, room.reviewer.view["review"][0]["item"]


def test_the_corrected_phrase_is_played_and_its_pupil_and_the_report_have_both_forms(room):
    ana, bo, item = at_the_writing(room)
    assert room.host.refused("correct", item=item, text="3 tacos") == "digits"
    room.host.does("correct", item=item, text=RIGHT)
    assert room.host.refused("correct", item=item, text="Otra") == "stale"
    assert (ana.me["corrected"][1:], bo.me["corrected"]) == ([TYPED, RIGHT], None)
    bo.does("write", phrase="Sopa")
    allow_all(room)
    assert bo.does("concede").duel["sides"][0]["typed"] == RIGHT
    assert f'"{TYPED}";"jugada";"Corregido: {RIGHT}"' in as_csv(room.party, "es", ";").decode()


def test_sealing_the_first_form_again_does_not_get_it_past_the_teacher(room):
    ana, _, item = at_the_writing(room)
    room.host.does("correct", item=item, text=RIGHT)
    assert ana.does("write", phrase=TYPED).me["waiting"] == ["phrase"]


def test_a_name_can_be_corrected_but_not_to_anothers(room):
    room.host.does("moderate", moderated=True)
    room.join("ana", "Bo")
    item = room.reviewer.view["review"][0]["item"]
    assert room.host.refused("correct", item=item, text="Bo") == "name_taken"
    assert (
        room.host.does("correct", item=item, text="Ana").view["party"]["players"][0]["name"]
        == "Ana"
    )
