"""The album holds what its authors kept, and nothing else."""

from random import Random

import pytest

from party.room.album.contents import album_of
from tests.support.evenings import go_to, in_play
from tests.support.random_commands import fields_for, pick_a_command
from tests.support.room import Room, matches_of
from tests.support.size import sized


def texts(room):
    return [entry.text for entry in album_of(room.party).entries]


def told_a_duel(room, *names, phrases=("sol", "mar")):
    first, second = room.duel(*names, phrases=phrases)
    second.does("concede")
    return first, second


def keep(person, kept=True, **more):
    return person.does("keep", told=person.me["told"]["id"], kept=kept, **more)


class Witness:
    """Works out what the album should hold from what was said, and reads none of its state."""

    def __init__(self):
        self.writer_of, self.shown, self.kept, self.deleted = {}, set(), {}, set()
        # Start lets authors keep what their duels gave back unplayed.
        self.has_started_an_evening = False

    def hear(self, person, name, fields, text_of):
        if name in ("write", "circle_write", "write_ahead"):
            self.writer_of[fields["phrase"]] = person.id, name
        self.has_started_an_evening |= name == "start_evening"
        if name == "remove":
            theirs = [text for text in self.kept if self.writer_of[text][0] == fields["player"]]
            self.kept.update(dict.fromkeys(theirs, False))
        if name not in ("keep", "forget"):
            return
        text = text_of[fields["told"]]
        writer, how = self.writer_of[text]
        assert text not in self.deleted
        if person.actor.host:
            assert (name, fields["kept"], self.kept[text]) == ("keep", False, True)
        else:
            assert person.id == writer
            assert how != "write" or text in self.shown or self.has_started_an_evening
        if person.actor.host or name == "forget":
            self.deleted.add(text)
        self.kept[text] = fields["kept"] and text not in self.deleted

    def look(self, party):
        for match in matches_of(party).values():
            if match.phase == "story":
                self.shown.update(sheet.phrase.typed for sheet in match.duel.sheets)


def play_at_random(seed):
    dice, room, witness = Random(seed), Room(Random(seed)), Witness()
    people = [room.device(f"seat {number}") for number in range(6)]
    room.host.does("configure", format=dice.choice(["stage", "tables"]))
    for _ in range(400):
        person = dice.choice([*people, *people, room.host])
        name = "keep" if dice.random() < 0.2 else pick_a_command(person, dice)
        # tests/moderation has the album of a moderated party.
        fields = fields_for(name, room, person, dice) | {"moderated": False, "occasion": "party"}
        # test_asking_ahead.py and test_consent.py have the phrases that are kept with no tap.
        fields["keep"] = False
        text_of = {told.id: told.text for told in room.told.values()}
        if person.refused(name, **fields) is None:
            witness.hear(person, name, fields, text_of)
        room.wait(dice.choice([0, 0, 0, 5]))
        witness.look(room.party)
        assert sorted(texts(room)) == sorted(text for text, kept in witness.kept.items() if kept)
    return witness


@pytest.mark.parametrize("seed", range(sized(10, 300)))
def test_the_album_is_exactly_the_phrases_that_their_authors_kept(seed):
    play_at_random(seed)


def test_random_play_keeps_takes_back_and_takes_out():
    seen = set()
    for witness in map(play_at_random, range(60)):
        for text, kept in witness.kept.items():
            seen.add("deleted" if text in witness.deleted else kept and witness.writer_of[text][1])
        if seen >= {"write", "circle_write", False, "deleted"}:
            return
    pytest.fail(f"only {seen}")


def test_neither_a_cancelled_duels_phrase_nor_the_computers_can_be_kept(room):
    ana, bo = room.duel("Ana", "Bo")
    room.host.does("cancel")
    assert bo.refused("keep", told=f"d1-{bo.id}", kept=True) == "not_allowed"
    ana.does("challenge", level="easy")
    computer = room.device("computer p3").does("propose", theme="Mar")
    ana.does("accept", theme="Mar").does("write", phrase="sol")
    computer.does("write", phrase="luna").does("concede")
    assert [told.text for told in room.told.values()] == ["sol"]


def test_a_line_stays_until_it_is_changed_and_one_too_long_loses_nothing(room):
    ana, _ = told_a_duel(room, "Ana", "Bo")
    keep(ana, note="  Fue en\nagosto ")
    assert ana.refused("keep", told=ana.me["told"]["id"], kept=True, note="a" * 601) == "too_long"
    keep(keep(ana, False))
    assert album_of(room.party).entries[0].note == "Fue en\nagosto"
    keep(ana, note="")
    assert album_of(room.party).entries[0].note is None


def test_the_host_takes_an_entry_out_for_good_and_puts_none_in(room):
    ana, bo = told_a_duel(room, "Ana", "Bo")
    hers, his = ana.me["told"]["id"], bo.me["told"]["id"]
    keep(ana)
    assert room.host.refused("keep", told=his, kept=True) == "not_allowed"
    room.host.does("keep", told=hers, kept=False)
    assert (texts(room), ana.refused("keep", told=hers, kept=True)) == ([], "not_allowed")


def test_names_outlive_their_guests_and_follow_a_renaming(room):
    ana, bo = told_a_duel(room, "Ana", "Bo")
    room.join("Cai", "Dan")[1].does("quit")
    keep(ana).does("quit")
    keep(bo)
    room.host.does("rename", player=bo.id, name="Roberto")
    album = album_of(room.party)
    assert [entry.author.name for entry in album.entries] == ["Ana", "Roberto"]
    assert ([each.name for each in album.guests], album.day) == (
        ["Ana", "Roberto", "Cai"],
        "2026-12-25",
    )
    room.host.does("remove", player=bo.id)
    ana.does("join", name="ANA")
    assert [each.name for each in album_of(room.party).guests] == ["Cai", "ANA"]


def test_phrases_on_one_theme_stand_together(room):
    ana, bo = room.join("Ana", "Bo")
    for theme, phrase in [("El mar", "uno"), ("Casa", "dos"), ("el MAR", "tres")]:
        room.host.does("set_theme", theme=theme).does("pair", sides=[[ana.id], [bo.id]])
        ana.does("write", phrase=phrase)
        bo.does("write", phrase="sol").does("concede").does("finish")
        keep(ana).does("finish")
    entries = [(entry.theme, entry.text) for entry in album_of(room.party).entries]
    assert entries == [("El mar", "uno"), ("El mar", "tres"), ("Casa", "dos")]


def test_the_awards_outlast_the_evening_but_not_a_phrase_that_is_taken_back(room):
    ana, bo, *_ = people = in_play(room)
    ana.does("concede")
    room.host.does("end_round")
    hers = ana.me["told"]["id"]
    for person in people:
        keep(person)
    go_to(room, "awards")
    bo.does("award_vote", award="moving", told=hers)
    go_to(room, "album")
    room.host.does("stop_evening")
    assert [each.award for each in album_of(room.party).chapters[0].prizes] == [
        "moving",
        "champion",
        "duellist",
    ]
    ana.does("keep", told=hers, kept=False)
    assert [each.award for each in album_of(room.party).chapters[0].prizes] == [
        "champion",
        "duellist",
    ]
