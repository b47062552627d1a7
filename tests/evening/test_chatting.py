"""Guests who are waiting for others are given each other to talk to."""

from party.room.evening.chatting import SECONDS_FOR_A_STRANGER
from tests.support.evenings import NAMES, evening, go_to, in_play, rival_of, started

SIX = (*NAMES, "Eva", "Flor")


def chat(person):
    return person.me["chat"]


def company(person):
    return chat(person) and chat(person)["company"]


def finish(person, people):
    """Ends their table, whose two players then write for the circle. Returns both."""
    table = person, rival_of(person, people)
    person.does("concede")
    for each in table:
        each.does("finish").does("write_ahead", phrase="luna")
    return table


def test_early_finishers_meet_someone_from_another_table_on_one_subject(room):
    people = in_play(room, names=SIX)
    first = finish(people[0], people)
    assert [chat(each) for each in people] == [None] * 6
    second = finish(next(each for each in people if each not in first), people)
    for person in first:
        (partner,) = (each for each in second if company(person) == [each.id])
        assert chat(partner) == {**chat(person), "company": [person.id]}
        assert chat(person)["subject"] != evening(room)["circle_theme"]


def test_with_no_stranger_free_they_talk_to_whoever_is(room):
    people = in_play(room)
    ana, rival = finish(people[0], people)
    room.wait(SECONDS_FOR_A_STRANGER)
    assert (company(ana), company(rival)) == ([rival.id], [ana.id])


def test_writing_for_the_circle_comes_first(room):
    ana, *_ = people = in_play(room)
    rival = rival_of(ana, people)
    ana.does("concede").does("finish").does("write_ahead", phrase="luna")
    rival.does("finish")
    room.wait(SECONDS_FOR_A_STRANGER)
    assert (chat(ana), chat(rival)) == (None, None)


def test_two_who_ask_for_another_subject_at_once_change_it_once(room):
    people = in_play(room)
    ana, rival = finish(people[0], people)
    room.wait(SECONDS_FOR_A_STRANGER)
    first = chat(ana)["subject"]
    ana.does("change_subject", subject=first)
    assert rival.refused("change_subject", subject=first) == "stale"
    assert chat(ana)["subject"] == chat(rival)["subject"] != first


def test_someone_whose_company_leaves_joins_another_chat(room):
    *_, cai, _, _, _ = people = started(room, names=SIX)
    go_to(room, "final")
    room.wait(SECONDS_FOR_A_STRANGER)
    (partner,) = (each for each in people if company(cai) == [each.id])
    partner.does("quit")
    assert len(company(cai)) == 2


def test_a_finalist_who_has_sealed_keeps_a_lone_onlooker_company_until_play_begins(room):
    ana, bo, cai = started(room, names=NAMES[:3])
    go_to(room, "final")
    ana.does("write", phrase="sol")
    room.wait(SECONDS_FOR_A_STRANGER)
    assert company(cai) == [ana.id]
    bo.does("write", phrase="mar")
    assert [chat(each) for each in (ana, bo, cai)] == [None] * 3


def test_chats_end_with_their_act_and_with_the_evening(room):
    people = started(room)
    go_to(room, "circle")
    for person in people[:2]:
        person.does("circle_pass")
    room.wait(SECONDS_FOR_A_STRANGER)
    assert company(people[0]) == [people[1].id]
    room.host.does("next_act", act=evening(room)["act"])
    assert chat(people[0]) is None
    go_to(room, "final")
    room.wait(SECONDS_FOR_A_STRANGER)
    assert people[2].can("change_subject")
    room.host.does("pause", paused=True).does("stop_evening").does("pause", paused=False)
    assert not people[2].can("change_subject")


def test_nobody_is_sent_off_to_chat_for_a_wait_of_under_a_minute(room):
    people = started(room, "celebration", names="ABCDEF", honoree_name="Luz")
    room.wait(115)
    for person in people[:2]:
        person.does("circle_pass")
    room.wait(SECONDS_FOR_A_STRANGER)
    assert (people[0].circle["phase"], chat(people[0])) == ("writing", None)
