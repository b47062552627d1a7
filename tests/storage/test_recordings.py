"""A recording lives in its party's file, and a failure costs at most the story being told."""

import pytest

from party.room.album.recording import SENDING_SECONDS
from tests.support import guests, photos
from tests.support.albums import link_to_the_album
from tests.support.disk import files_in, full_disk
from tests.support.systems import linux_only


class Studio:
    """A quick circle of three who agree to everything, at Ana's story."""

    def __init__(self, server):
        self.server = server
        server.rig(clock="stopped")
        self.people = guests.joined(server, "Ana", "Bo", "Cai")
        self.take_the_microphone().does("open_circle", theme="Mar", quick=True)
        for guest in self.people:
            guest.does("consent", album=True, voice=True).when_offered("circle_write", phrase="sol")
        self.next_story()

    def take_the_microphone(self):
        self.host = guests.host(self.server)
        assert self.host.ask("record", {"recording": True}) == {"ok": True}
        return self.host

    def next_story(self):
        self.host.catch_up().does("circle_next")
        while self.host.circle and self.host.circle["phase"] != "story":
            self.host.does("circle_next")
        return self.host.view["party"]["take"]

    def send(self, take):
        voice = photos.uploaded(self.host, photos.wav(2))
        self.host.does("attach_voice", take=take, voice=voice)
        return voice

    def heard_by(self, guest):
        (told,) = guest.ask("told", {})["told"]
        return told["voice"] and photos.get(self.server, told["voice"]).content

    def mishaps(self):
        self.server.rig(skip=SENDING_SECONDS)
        view = self.host.catch_up().view
        return [(each["name"], each["kind"]) for each in view["desk"]["recorder"]["mishaps"]]


def kill(studio):
    studio.server.restart().rig(clock="stopped")
    desk = guests.host(studio.server).view
    assert (desk["party"]["take"], desk["desk"]["recorder"]["is_wanted"]) == (None, True)
    for guest in studio.people:
        guest.connect()
    reload(studio)


def reload(studio):
    studio.host.close()
    board = guests.watcher(studio.server).until(lambda view: not view["party"]["recording"])
    assert board.view["party"]["take"] is None
    assert studio.take_the_microphone().view["party"]["take"] == "c1-p2"
    studio.send("c1-p2")


def lose_the_microphone(studio):
    studio.host.ask("record", {"recording": False})
    assert (studio.host.view["party"]["take"], studio.next_story()) == (None, None)
    studio.take_the_microphone()


def fill_the_disk(studio):
    with full_disk(studio.server):
        answer = photos.post(studio.server, studio.host.token, photos.wav(2)).json()
        assert answer["error"] == "not_saved"
        studio.host.until(lambda view: view["party"]["take"] is None)
    studio.host.until(lambda view: view["party"]["take"] == "c1-p2")


@pytest.mark.parametrize(
    ("failure", "cost"),
    [
        (kill, "partial"),
        (reload, "partial"),
        (lose_the_microphone, "missing"),
        pytest.param(fill_the_disk, "missing", marks=linux_only),
    ],
)
def test_a_failure_costs_only_that_story_and_the_desk_says_so(rigged, failure, cost):
    studio = Studio(rigged)
    assert studio.next_story() == "c1-p2"
    studio.send("c1-p1")
    failure(studio)
    if studio.host.view["party"]["take"] != "c1-p3":
        assert studio.next_story() == "c1-p3"
    studio.next_story()
    studio.send("c1-p3")
    assert studio.mishaps() == [("Bo", cost)]
    lengths = [round(photos.seconds_of(studio.heard_by(each) or b"")) for each in studio.people]
    assert lengths == [2, 2 if cost == "partial" else 0, 2]


def holders_of(content, server):
    """The files that hold any of three pieces, since a database splits it among its pages."""
    pieces = [content[at : at + 40] for at in (1000, 1100, 1200)]
    found = (path for path in files_in(server.data) if any(p in path.read_bytes() for p in pieces))
    return {path.name.removesuffix("-wal") for path in found}


def test_a_recording_that_is_refused_is_deleted_at_once(rigged):
    studio, sound = Studio(rigged), photos.MP3[:417] + bytes(range(256)) * 8
    studio.next_story()
    voice = photos.uploaded(studio.host, sound)
    studio.people[0].does("consent", album=True, voice=False)
    assert holders_of(sound, rigged) == {voice}
    assert studio.host.tries("attach_voice", take="c1-p1", voice=voice)["error"] == "not_allowed"
    assert holders_of(sound, rigged) == set()


@pytest.mark.parametrize("deletion", ["drop_voice", "forget", "keep", "remove", "erase"])
def test_it_is_in_the_partys_file_alone_and_leaves_it_when_it_is_deleted(rigged, deletion):
    studio = Studio(rigged)
    (ana, bo, _), host, voice = studio.people, studio.host, studio.send("c1-p1")
    sound, party = studio.heard_by(ana), host.view["desk"]["party"]
    assert holders_of(sound, rigged) == {path.name for path in rigged.data.glob("*.sqlite3")}
    links = ["/media", *map(link_to_the_album, (bo, host))]
    assert [photos.get(rigged, f"{each}/{voice}").status_code for each in links] == [404, 404, 200]
    sender = ana if deletion in ("drop_voice", "forget") else host
    sender.does(deletion, told="c1-p1", kept=False, player=ana.id, party=party)
    rigged.kill()
    assert holders_of(sound, rigged) == set()


def test_only_the_host_turns_it_on_and_it_goes_off_with_a_change_of_party(rigged):
    studio = Studio(rigged)
    host, party = studio.host, studio.host.view["desk"]["party"]
    assert studio.people[0].ask("record", {"recording": False})["error"] == "not_allowed"
    for change in ("new_party", "reopen"):
        view = host.does(change, party=party).view
        assert (view["party"]["recording"], view["desk"]["recorder"]["is_wanted"]) == (False, False)
