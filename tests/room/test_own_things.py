"""Nobody becomes someone else, and nothing that was typed or attached is lost."""

import pytest

from party.mending import mend
from party.mending.chats import bare_words
from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from tests.support.classes import allow_all, pupils, send_back
from tests.support.evenings import NAMES, at_the_tables, go_to, in_the_circle, next_step, started

VERSE = "Setenta vueltas al sol,\ny las que quedan.\n\nTus nietos"


def with_a_kept_phrase(room):
    ana, bo = room.duel("Ana", "Bo")
    bo.does("concede")
    return ana.does("keep", told="d1-p1", kept=True), bo


def test_another_name_on_a_leavers_device_is_another_person_and_the_leaver_can_come_back(room):
    device, _ = with_a_kept_phrase(room)
    assert device.does("quit").me["leavers"] == ["Ana"]
    assert (device.does("join", name="Eva").id, device.me["has_played"]) == ("p3", False)
    assert [each.author.name for each in album_of(room.party).entries] == ["Ana"]
    assert device.does("quit").does("join", name="ana").id == "p1"


@pytest.mark.parametrize("then", ["waits", "is sent back", "is unsealed"])
def test_a_teammate_reads_no_phrase_that_the_teacher_has_not_allowed(room, then):
    ana, bo, cai = pupils(room, "Ana", "Bo", "Cai")
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id, bo.id], [cai.id]])
    ana.does("write", phrase="zarzaparrilla")
    if then == "is sent back":
        send_back(room, "zarzaparrilla", note="Sin insultos")
    if then == "is unsealed":
        assert not bo.can("unseal")
        ana.does("unseal")
    assert "zarza" in str(ana.view)
    assert not [word for word in ("zarza", "insultos") if word in str(bo.view).lower()]
    ana.does("write", phrase="sol")
    allow_all(room)
    assert bo.me["phrase"] == "SOL"


def test_a_name_that_the_teacher_has_not_allowed_is_not_offered_to_the_next_pupil(room):
    room.host.does("moderate", moderated=True)
    (device,) = room.join("Zarza")
    assert "Zarza" not in str(device.does("quit").view)


def test_a_second_text_that_is_sent_back_does_not_hide_the_first(room):
    room.host.does("moderate", moderated=True)
    ana, bo = room.join("Anita", "Bo")
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id], [bo.id]])
    ana.does("write", phrase="sol")
    send_back(room, "Anita", note="Tu nombre")
    send_back(room, "sol", note="Más larga")
    assert [each["note"] for each in ana.me["returned"]] == ["Tu nombre", "Más larga"]


def test_a_circle_that_closes_for_want_of_phrases_publishes_none(room):
    ana, *others = room.join(*NAMES)
    room.host.does("open_circle", theme="Mar")
    ana.does("circle_write", phrase="sol", keep=True)
    for person in others:
        person.does("circle_pass")
    assert (room.circle, ana.me["note"], album_of(room.party).entries) == (None, "circle_empty", [])
    assert ana.does("keep", told="c1-p1", kept=True).room.told["c1-p1"].is_kept


def test_a_command_on_an_entry_changes_only_its_own_field(room):
    ana, _ = with_a_kept_phrase(room)
    room.host.does("annotate", told="d1-p1", account=VERSE)
    room.host.does("annotate", told="d1-p1", photo=(photo := room.host.uploads()))
    ana.does("keep", told="d1-p1", kept=False)
    ana.does("attach_note", duel=None, told="d1-p1", note=f" {VERSE}\n\n\n".replace("\n", "\r\n"))
    told = room.told["d1-p1"]
    assert (told.account, told.hosts_photo, told.note, told.is_kept) == (
        VERSE,
        photo,
        VERSE,
        False,
    )


def test_a_dedication_and_a_senders_lines_keep_their_line_breaks(room):
    sent = {"name": "Luz", "phrase": "sol", "note": VERSE}
    room.host.does("plan_evening", occasion="party", minutes=45, dedication=VERSE, sent_in=[sent])
    assert (room.party.host.plan.dedication, room.party.host.plan.sent_in[0].note) == (VERSE, VERSE)


@pytest.mark.parametrize(
    "pasted",
    [
        "[3/2, 18:07] Tía Luz: Me llevó a ver el mar",
        "[18:07, 3/2/2026] +34 600 11 22 33: Me llevó a ver el mar",
        "3/2/26, 6:07\u202fp.\u00a0m. - Luz: Me llevó a ver el mar",
        "[18:07] Luz: Me llevó a ver el mar",
        "Luz, [3/2/2026 18:07]\nMe llevó a ver el mar",
        "*Me llevó* a _ver_ el mar",
        "Me llevó a ver el mar \u200e<Se editó este mensaje.>",
    ],
)
def test_what_is_pasted_from_a_chat_is_offered_as_its_bare_words(pasted):
    assert mend(pasted, "es").offers == [bare_words(pasted)] == ["Me llevó a ver el mar"]


@pytest.mark.parametrize("typed", ["M*A*S*H", "2*3*4", "A las 18:07 - dijo: ven", "mi_vieja_casa"])
def test_what_only_looks_like_a_chats_marks_stays(typed):
    assert bare_words(typed) == typed


def test_a_finalist_whose_rival_is_replaced_is_told_and_still_has_their_photo(room):
    ana, bo, *_ = started(room)
    go_to(room, "final")
    ana.does("write", phrase="sol").does("attach_photo", photo=(photo := ana.uploads()))
    bo.does("quit")
    assert (ana.me["typed"], ana.me["was_given_back"]) == ("sol", True)
    assert ana.does("write", phrase="el sol").me["written"]["photo"] == photo


def test_the_photo_of_a_phrase_that_was_given_back_does_not_go_behind_another_story(room):
    ana, *_ = at_the_tables(room)
    ana.does("write", phrase="sol").does("attach_photo", photo=ana.uploads())
    go_to(room, "final")
    assert ana.does("write", phrase="mar").me["written"]["photo"] is None


def test_a_second_evening_starts_with_empty_fields_and_the_old_phrase_can_be_kept(room):
    ana, *_ = at_the_tables(room)
    ana.does("write", phrase="sol")
    room.host.does("stop_evening").does("start_evening", occasion="team", minutes=45)
    room.wait(TEACHING_CARD)
    (told,) = room.told.values()
    assert (ana.phase, ana.me["typed"], told.text, told.is_kept) == ("writing", None, "sol", False)


def test_whoever_voted_for_a_phrase_that_is_taken_back_is_asked_again_with_time_to_answer(room):
    ana, bo, *_ = people = in_the_circle(room)
    while room.circle:
        next_step(room)
    for person in people:
        person.does("keep", told=f"c1-{person.id}", kept=True)
    go_to(room, "awards")
    bo.does("award_vote", award="funniest", told="c1-p1")
    room.wait(28)
    ana.does("keep", told="c1-p1", kept=False)
    room.wait(10)
    assert (bo.me["ballot"], bo.can("award_vote")) == ({}, True)
