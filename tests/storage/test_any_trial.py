"""Whatever a host does with a full plan, it stays as it was saved until it is discarded."""

import json
import time
from random import Random

import pytest

from party.room import media
from party.storage.reading import read
from tests.support import guests, photos
from tests.support.disk import files_in, full_disk
from tests.support.server import RIGGED, Server, a_week_later
from tests.support.size import sized
from tests.support.systems import linux_only

# Each text of the plan that no other part of a party would hold.
TEXTS = (
    "Para ti, Rosa",
    "El barco de papel",
    "Fue en agosto",
    "Felices 80",
    "Desde Lima",
    "La boda",
)


class Trial:
    """A host with a full plan, and each thing that they may do next."""

    def __init__(self, server, dice):
        self.server, self.dice, self.people = server, dice, []
        host = self.connect()
        pictures = (photos.saved(photos.noise((24, 24), seed)) for seed in range(8))
        cover, portrait, boat, cake, *old = (photos.uploaded(host, each) for each in pictures)
        notes = (photos.MP3[:417] + dice.randbytes(99) for _ in range(3))
        hello, cheers, song = (photos.uploaded(host, each) for each in notes)
        sent = {"name": "Luz", "phrase": TEXTS[1], "note": TEXTS[2], "photo": boat, "voice": hello}
        plan = {"occasion": "celebration", "minutes": 30, "honoree_name": "Rosa", "title": "Los 70"}
        plan |= {"dedication": TEXTS[0], "photo": cover, "honoree_photo": portrait}
        plan["shoebox"] = [{"photo": each, "caption": TEXTS[5]} for each in old]
        sung = {"name": "Eloy", "phrase": "mar", "voice": song, "voice_kept": True, "last": True}
        plan["sent_in"] = [each | {"kept": True} for each in (sent, sung)]
        host.does("plan_evening", **plan).does("fix_themes")
        unfinished = {"phrase": TEXTS[3], "note": TEXTS[4], "photo": cake, "voice": cheers}
        host.does("add_entry", entry="a").does("edit_entry", entry="a", name="Blas", **unfinished)
        self.media = {each.name: each.read_bytes() for each in files_in(server.data / "host/media")}

    def connect(self):
        self.server.rig(clock="stopped")
        self.host, self.people = guests.Guest(self.server, self.server.host_key, code=""), []
        return self.host

    def plan(self):
        """All that was saved of it, less the mark of having been played."""
        saved = json.loads((self.server.data / "host/plan.json").read_bytes())
        while (answer := self.host.ask("plan", {})).get("error") == "too_fast":
            time.sleep(0.05)
        return saved | {"played_on": None, "played_for": None}, answer["plan"], answer["unfinished"]

    def command(self):
        view = self.host.catch_up().view
        now, desk = view["evening"] or {"act": 0, "step": "card"}, view["desk"]
        other = self.dice.choice([each["id"] for each in desk["parties"]] or [desk["party"]])
        commands = [
            *[{"type": "next_step", "act": now["act"], "step": now["step"]}] * 3,
            *[{"type": "next_act", "act": now["act"]}] * 3,
            {"type": "start_evening"},
            {"type": "stop_evening"},
            {"type": "new_party", "party": desk["party"]},
            {"type": "reopen", "party": other},
            {"type": "erase", "party": self.dice.choice([other, desk["party"]])},
            {"type": "rehearse", "rehearsing": not view["party"]["rehearsal"]},
        ]
        return self.dice.choice(commands)

    def send(self):
        self.host.ask("command", self.command())

    def start(self):
        """Lets guests in who then tell a story, or not."""
        self.host.tries("rehearse", rehearsing=False)
        code = self.host.catch_up().view["door"]["code"]
        self.people = [guests.Guest(self.server, code=code) for _ in range(3)]
        for guest in self.people:
            guest.does("join", name=guest.token[:12])
        self.host.tries("start_evening")
        if self.dice.random() < 0.6:
            for guest in self.people:
                guest.catch_up().tries("write_ahead", phrase="sol", keep=True)
            for _ in range(self.dice.choice([6, 18, 60])):
                guests.hurry(self.host, steps=1)
                if self.host.circle and self.host.circle["is_about_photos"]:
                    for guest in self.people:
                        guest.catch_up().tries("circle_write", phrase="mar", keep=True)

    def kill(self):
        self.host.post(json.dumps(["command", self.command()]))
        time.sleep(self.dice.random() / 100)
        self.server.restart("--port", "0")
        self.connect()

    def wait_a_week(self):
        a_week_later(self.server)
        self.connect()

    def fill_the_disk(self):
        with full_disk(self.server, room=self.dice.choice([0, 5000, 60_000])):
            self.send()
            self.send()
        # A party that was begun on the full disk is written with its next change.
        self.host.tries("rehearse", rehearsing=False)
        self.host.does("lock", locked=True).does("lock", locked=False)


def copies_of(content, folder):
    """For each party's file or other file that holds it. A piece is enough, as pages split it."""
    pieces = (content[-99:-70], content[-40:-10]) if len(content) > 99 else (content,)
    found = (path for path in files_in(folder) if any(p in path.read_bytes() for p in pieces))
    return {path.name.removesuffix("-wal") for path in found}


def parties_in(folder):
    return {path.name: read(path).party for path in folder.glob("0*.sqlite3")}


def shown_by(party):
    """The plan's texts that this party's album or unfinished evening has a use for."""
    fronts = [each.front for each in (*party.chapters.values(), party.evening) if each]
    written = [each for each in party.contributions.values() if each.is_kept or party.evening]
    texts = [*(e.dedication for e in fronts), *(t for w in written for t in (w.text, w.note))]
    texts += [each.caption for front in fronts for each in front.shoebox]
    return " ".join(filter(None, texts))


@linux_only
@pytest.mark.parametrize("seed", range(sized(4, 100)))
def test_the_plan_is_kept_once_and_whole_until_it_is_discarded(tmp_path, seed):
    dice = Random(seed)
    with Server(tmp_path / "data", command=RIGGED) as server:
        trial = Trial(server, dice)
        saved = trial.plan()
        steps = [trial.start, trial.send, trial.fill_the_disk, trial.kill, trial.wait_a_week]
        for step in [trial.start, *dice.choices(steps, [5, 16, 3, 2, 1], k=30)]:
            step()
            assert trial.plan() == saved, step.__name__
            on_disk = {
                each.name: each.read_bytes() for each in files_in(server.data / "host/media")
            }
            assert on_disk == trial.media

        def albums_that_keep(medium):
            parties = parties_in(server.data).items()
            return {name for name, party in parties if medium in media.in_the_party_file(party)}

        trial.host.tries("rehearse", rehearsing=False)
        for medium, content in trial.media.items():
            assert copies_of(content, server.data) == {medium} | albums_that_keep(medium)

        trial.host.tries("stop_evening")
        # A stopped evening's circle plays on, with any sent-in phrase that is up.
        trial.host.tries("close_circle")
        trial.host.does("forget_plan")
        server.kill()
        for medium, content in trial.media.items():
            assert copies_of(content, server.data) == albums_that_keep(medium)
        for text in TEXTS:
            users = {
                name for name, each in parties_in(server.data).items() if text in shown_by(each)
            }
            assert copies_of(text.encode(), server.data) == users, text
