"""Who may use a photo, and who may fetch it."""

import json
from random import Random

import pytest

from party.game.refusal import Refusal
from party.room import media
from party.room.album.access import may_fetch
from party.room.album.contents import album_of
from party.room.state import HOSTS
from tests.support.evenings import NAMES
from tests.support.random_commands import send_one
from tests.support.room import Room, saved_and_read
from tests.support.size import sized


def is_being_told(party, written):
    """Read off the state, and not by the rule under test."""
    state = party.floor if written.of.startswith("c") else party.activities.get(written.of)
    if state is None or state.id != written.of or state.phase != "story":
        return False
    return written.of.startswith("d") or state.author == written.author


def play_with_photos(seed):
    """Returns the kinds of sight that it came across."""
    dice, room, seen = Random(seed), Room(Random(seed)), set()
    people, authors = room.join(*NAMES, "Eva"), {}
    room.host.does("configure", format=dice.choice(["stage", "tables"]))
    if seed % 2:
        room.host.does("open_circle", theme="Mar")
    for _ in range(250):
        person = dice.choice(people)
        own = [w for w in room.party.contributions.values() if w.author == person.me["id"]]
        if own and person.can("attach_photo") and dice.random() < 0.3:
            photo = person.uploads() if dice.random() < 0.8 else None
            person.refused("attach_photo", duel=None, told=dice.choice(own).id, photo=photo)
            authors[photo] = person.id
        else:
            send_one(room, room.host if dice.random() < 0.1 else person, dice)
        room.wait(dice.choice([0, 0, 8]))
        party = room.party
        views = {each.me["id"]: json.dumps(each.view) for each in (*people, room.board, room.host)}
        for photo in authors.keys() - {None}:
            written = next((w for w in party.contributions.values() if w.photo == photo), None)
            others = {None, HOSTS, *party.players} - {authors[photo]}
            fetchers = {each for each in others if may_fetch(party, photo, each)}
            if written is None:
                assert not fetchers
                assert photo in party.uploads or not may_fetch(party, photo, authors[photo])
                assert photo in party.uploads or photo not in media.held(party)
                seen.add("taken off")
            elif party.settings.moderated or not (written.is_kept or is_being_told(party, written)):
                assert not fetchers
                assert not any(
                    photo in view for who, view in views.items() if who != written.author
                )
                seen.add("secret")
            else:
                seen.add("told" if None in fetchers else "kept" if fetchers else "hidden")
    assert saved_and_read(room.party) == room.party
    return seen


def test_nobody_can_fetch_a_photo_before_its_story_or_after_it_is_taken_off():
    seen = set().union(*map(play_with_photos, range(sized(12, 300))))
    assert seen >= {"secret", "told", "kept", "taken off"}


def test_only_its_sender_can_use_an_id_on_their_own_phrase_and_twice_is_once(room):
    ana, bo = room.duel("Ana", "Bo")
    photo = ana.uploads()
    assert bo.refused("attach_photo", photo=photo) == "not_allowed"
    assert ana.refused("attach_photo", duel=None, told="d1-p2", photo=photo) == "not_allowed"
    assert room.host.refused("plan_evening", occasion="two", photo=photo) == "not_allowed"
    once = ana.does("attach_photo", photo=photo).room.party
    assert ana.does("attach_photo", photo=photo).room.party is once
    assert bo.view["album"]["revision"] == 0


def test_a_party_holds_500_photos_and_30_voice_notes_and_drops_those_that_nothing_uses(room):
    for ending, most in ((".jpg", 500), (".ogg", 30)):
        for _ in range(most):
            room.host.uploads(ending)
        with pytest.raises(Refusal, match="full"):
            room.host.uploads(ending)
    room.wait(media.UNUSED_SECONDS + 1)
    (ana,) = room.join("Ana")
    sent = [ana.uploads() for _ in range(25)]
    assert media.held(room.party) == set(sent[-media.MOST_UNUSED :])


def test_the_host_adds_an_account_and_a_photo_only_to_what_was_kept(room):
    ana, bo = room.duel("Ana", "Bo")
    bo.does("concede")
    ana.does("keep", told="d1-p1", kept=True)
    added = {"account": "Lo contó riendo.", "photo": room.host.uploads()}
    assert room.host.refused("annotate", told="d1-p2", **added) == "not_allowed"
    room.host.does("annotate", told="d1-p1", **added)
    (entry,) = album_of(room.party).entries
    assert (entry.account, entry.hosts_photo, entry.note) == (*added.values(), None)
    ana.does("keep", told="d1-p1", kept=False)
    assert not may_fetch(room.party, added["photo"], bo.id)
