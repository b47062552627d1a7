"""Whose story is recorded, who can tell, and who can listen."""

from random import Random

import pytest

from party.game.refusal import Refusal
from party.room import media
from party.room.activities.duels.arrangement import featured
from party.room.album import recording
from party.room.album.access import may_fetch
from party.room.state import HOSTS
from tests.support.albums import with_an_album
from tests.support.evenings import (
    NAMES,
    celebrating,
    go_to,
    in_the_circle,
    next_step,
    to_the_next_story,
)
from tests.support.random_commands import marked, send_one
from tests.support.room import Room, saved_and_read, session_of
from tests.support.size import sized


def take(room):
    return room.board.section("party")["take"]


def recorder(room):
    return room.host.section("desk")["recorder"]


def send_the_recording(room, key):
    """Returns its id, or None if it was refused."""
    voice = room.host.uploads(".mp3")
    return None if room.host.refused("attach_voice", take=key, voice=voice) else voice


def on_air(room):
    """Ana's story is being recorded, and all four have agreed to everything."""
    room.record()
    people = [each.does("consent", album=True, voice=True) for each in in_the_circle(room)]
    to_the_next_story(room)
    return people


def story_on_the_tv(room):
    """Its phrase's id and its tellers, read off the board and not by the rule under test."""
    view, match = room.board.view, featured(room.party)
    circle, duel, tribute = view["circle"], view["duel"], view["tribute"]
    if view["scene"] == "circle" and circle["author"]:
        return f"{circle['id']}-{circle['author']}", [circle["author"]]
    if view["scene"] == "tribute" and tribute["phase"] == "word":
        return f"{room.party.evening.id}-{tribute['honoree']}", [tribute["honoree"]]
    if view["scene"] == "stories" and duel["teller"] is not None and not match.private:
        return match.phrase_id(duel["teller"]), list(match.staying(duel["teller"]))
    return None, []


class AnyRecording:
    """Guests play, answer and change their minds. The host's page sends whatever it recorded."""

    def __init__(self, seed):
        self.dice, self.room = Random(seed), Room(Random(seed))
        self.people = self.room.join(*NAMES)
        self.seen, self.stopped, self.begun, self.voices = set(), set(), set(), {}
        self.room.record()
        for person in self.people[1:]:
            person.does("consent", album=self.dice.random() < 0.6, voice=True)

    def step(self):
        room, dice, person = self.room, self.dice, self.dice.choice(self.people)
        luck, key = dice.random(), dice.choice([take(room), *sorted(self.begun)]) or "none"
        if luck < 0.06:
            person.refused("consent", album=dice.random() < 0.6, voice=dice.random() < 0.7)
        elif luck < 0.1:
            dice.choice([person, room.host]).refused("drop_voice", take=key)
        elif luck < 0.2:
            self.send(key)
        elif luck < 0.24:
            switch = dice.choice(["paused", "blank"])
            room.host.does(switch.removesuffix("d"), **{switch: dice.random() < 0.3})
        elif luck < 0.27 and not room.party.settings.moderated:
            room.record(dice.choice([None, "one", "two", "three"]))
        elif luck < 0.35:
            send_one(room, person, dice)
        else:
            self.play_on(person)
        room.wait(dice.choice([0, 0, 5]))

    def play_on(self, person):
        room = self.room
        for name in ("circle_write", "write", "concede", "join"):
            person.refused(name, phrase=marked(room.marks), name=marked(room.marks))
        if not (room.party.evening or room.circle or room.matches):
            sides = [[each] for each in room.party.players][:2]
            occasion = self.dice.choice(["party", "celebration", None])
            if occasion:
                room.host.refused("start_evening", occasion=occasion, minutes=15, honoree="p2")
            else:
                room.host.does("set_theme", theme="Mar").refused("pair", sides=sides)
        elif self.dice.random() < 0.3:
            if person.phase == "story":
                person.refused("next_story", teller=person.duel["teller"] or 0)
                if person.duel["teller"] is None:
                    room.host.does("end_stories")
            elif room.party.evening:
                next_step(room)

    def send(self, key):
        if voice := send_the_recording(self.room, key):
            assert key in self.begun - self.stopped
            assert self.agree(self.room.party.contributions[key].take.tellers)
            self.voices[voice] = key

    def agree(self, tellers):
        answers = [self.room.party.account_of(each).consent for each in tellers]
        return all(each and each.voice for each in answers)

    def the_sign_shows_exactly_while_it_records(self):
        room, (key, tellers) = self.room, story_on_the_tv(self.room)
        self.stopped.update(recorder(room)["dropped"])
        told = room.party.contributions.get(key)
        is_told = told and told.author in tellers and told.author in room.party.players
        is_on = room.microphone and room.party.settings.records
        records = bool(is_on and is_told and self.agree(tellers) and key not in self.stopped)
        assert take(room) == (key if records else None)
        for person in self.people:
            me = person.me
            assert me["take"] == (take(room) if me["id"] in tellers else None)
        self.begun.update([key] if records else [])
        self.seen.update([(key[0], records)] if is_told else [])

    def only_its_teller_and_the_host_can_listen(self):
        party = self.room.party
        view = str(self.dice.choice([*self.people, self.room.board, self.room.host]).view)
        for voice, key in self.voices.items():
            told, allowed = party.contributions.get(key), set()
            if told and told.voice == voice:
                allowed = {told.author, HOSTS if told.is_kept else told.author}
            asking = {None, HOSTS, *party.players, *party.former_guests}
            assert {each for each in asking if may_fetch(party, voice, each)} == allowed
            assert (voice in media.held(party), voice in view) == (bool(allowed), False)
            self.seen.add(len(allowed))


def test_only_a_yes_and_a_story_on_the_tv_are_recorded_and_only_two_people_can_listen():
    seen = set()
    for play in map(AnyRecording, range(sized(5, 200))):
        for _ in range(200):
            play.step()
            play.the_sign_shows_exactly_while_it_records()
            play.only_its_teller_and_the_host_can_listen()
        assert saved_and_read(play.room.party) == play.room.party
        seen |= play.seen
    assert seen >= {0, 1, 2, ("c", True), ("c", False), ("d", True), ("d", False), ("e", True)}


def test_a_pause_stops_it_and_the_whole_story_replaces_the_part_that_was_sent(room):
    on_air(room)
    room.host.does("pause", paused=True)
    assert (take(room), send_the_recording(room, "c1-p1") is None) == (None, False)
    room.host.does("pause", paused=False)
    assert take(room) == "c1-p1"
    next_step(room)
    whole = send_the_recording(room, "c1-p1")
    assert (media.held(room.party), recorder(room)["mishaps"]) == ({whole}, [])


@pytest.mark.parametrize("how", ["the teller stops it", "the host stops it", "a no"])
def test_one_that_was_stopped_is_never_taken_nor_begun_again(room, how):
    ana, bo, *_ = on_air(room)
    assert bo.refused("drop_voice", take="c1-p1") == "not_allowed"
    if how == "a no":
        ana.does("consent", album=True, voice=False).does("consent", album=True, voice=True)
    else:
        (room.host if how == "the host stops it" else ana).does("drop_voice", take="c1-p1")
    assert (take(room), send_the_recording(room, "c1-p1")) == (None, None)
    to_the_next_story(room)
    assert (take(room), recorder(room)["mishaps"]) == ("c1-p2", [])


def test_a_team_is_recorded_only_if_all_agree_and_never_for_an_author_who_has_left(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    room.record()
    room.host.does("set_theme", theme="Mar").does("pair", sides=[[ana.id, bo.id], [cai.id]])
    ana.does("consent", album=True, voice=True).does("write", phrase="sol")
    cai.does("write", phrase="mar").does("concede")
    if cai.duel["teller"] == 1:
        cai.does("next_story", teller=1)
    assert (cai.duel["teller"], take(room)) == (0, None)
    assert bo.does("consent", album=False, voice=True).me["take"] == "d1-p1"
    ana.does("leave")
    assert (cai.duel["teller"], take(room)) == (0, None)


def test_it_stops_after_ten_minutes(room):
    ana, *_ = on_air(room)
    room.wait(recording.LONGEST_SECONDS - 1)
    assert take(ana.does("circle_question", asked=ana.circle["asked"]).room) == "c1-p1"
    room.wait(1)
    assert (take(room), room.circle.phase) == (None, "story")


def test_a_party_holds_250_beside_its_voice_notes_and_the_desk_says_when_it_is_full(room):
    room.party = with_an_album(media.MOST_RECORDINGS - 1, recorded=True)
    for _ in range(media.MOST["voice"]):
        room.host.uploads(".ogg")
    on_air(room)
    next_step(room)
    assert send_the_recording(room, "c1-p1")
    to_the_next_story(room)
    assert (take(room), recorder(room)["is_full"]) == (None, True)
    room.host.does("drop_voice", told="c1-p1")
    assert take(room) == "c1-p2"


def test_it_goes_off_at_the_album_and_with_moderation_which_keeps_it_off(room):
    on_air(room)
    go_to(room, "album")
    assert not room.board.view["party"]["recording"]
    room.record()
    assert not room.host.does("moderate", moderated=True).view["party"]["recording"]
    with pytest.raises(Refusal, match="not_allowed"):
        room.record()


def test_after_a_restart_with_nothing_under_way_the_desk_soon_says_what_never_came(room):
    room.wait(5000)
    on_air(room)
    room.host.does("podium", podium=True)
    room.now = session_of(room.party).facts.now
    room.wait(recording.SENDING_SECONDS)
    assert recorder(room)["mishaps"] == [{"name": "Ana", "kind": "missing"}]


@pytest.mark.parametrize(("here", "agreed"), [(True, True), (True, False), (False, True)])
def test_a_guest_with_no_phone_is_recorded_if_the_host_says_that_they_agreed(room, here, agreed):
    room.record()
    sent = {"name": "Luz", "phrase": "sol", "kept": True, "here": here, "voice_kept": agreed}
    celebrating(room, sent_in=[sent])
    go_to(room, "sent_in")
    assert (room.circle.phase, bool(take(room))) == ("story", here and agreed)


@pytest.mark.parametrize("agreed", [False, True])
def test_a_voice_note_outlasts_the_evening_and_the_plan_only_if_its_sender_agreed(room, agreed):
    voice = room.host.uploads(".ogg")
    sent = {"name": "Luz", "phrase": "sol", "kept": True, "voice": voice, "voice_kept": agreed}
    for person in (people := celebrating(room, sent_in=[sent])):
        person.does("circle_write", phrase="mar")
    to_the_next_story(room)
    go_to(room, "album")
    room.host.does("stop_evening").does("forget_plan")
    assert (
        media.held(room.party)
        == media.in_the_party_file(room.party)
        == ({voice} if agreed else set())
    )
    assert [may_fetch(room.party, voice, each) for each in (HOSTS, people[0].id)] == [agreed, False]
