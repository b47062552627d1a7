"""The parties that are not in play."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from party.game.refusal import Refusal
from party.room import commands
from party.room.state import Party, Settings
from party.storage.folder import Folder
from party.storage.reading import Header
from party.storage.store import Store
from party.storage.writing import PartyFile
from tests.support.guests import host, joined

SAVE = Path(__file__).parent / "formats" / "1.sqlite3"


def listed(desk):
    return [(each["code"], each["state"]) for each in desk.view["desk"]["parties"]]


def test_no_command_and_no_desk_reads_the_files_of_the_parties_that_it_lists(server):
    server.kill()
    old = shutil.copy(SAVE, server.data / "0000-KXRT.sqlite3")
    first, _ = server.start().code, joined(server, "Ana")
    # Whoever read it again would call it damaged.
    old.write_bytes(b"")
    desk = host(server)
    desk.does("new_party", party=desk.view["desk"]["party"])
    assert listed(desk) == [(first, "good"), ("KXRT", "good")]
    second, kept = desk.view["door"]["code"], desk.view["desk"]["parties"][0]
    assert kept["players"] == 1
    desk.does("reopen", party=kept["id"])
    assert listed(desk) == [(second, "good"), ("KXRT", "good")]
    desk.does("erase", party=desk.view["desk"]["parties"][0]["id"])
    assert listed(desk) == [("KXRT", "good")]


def test_the_list_follows_a_file_that_is_copied_in_slowly_and_then_deleted(server):
    desk, path = host(server), server.data / "0000-KXRT.sqlite3"
    path.write_bytes(SAVE.read_bytes()[:50])
    desk.until(lambda _: listed(desk) == [("KXRT", "damaged")])
    path.write_bytes(SAVE.read_bytes())
    desk.until(lambda _: listed(desk) == [("KXRT", "good")])
    path.unlink()
    assert desk.tries("reopen", party=path.name)["error"] == "stale"
    desk.until(lambda _: listed(desk) == [])


class StubbornFolder(Folder):
    """As on Windows, while another program has a party's file open."""

    stubborn = True

    def erase(self, path):
        if self.stubborn and path in self.files():
            raise PermissionError("in use")
        super().erase(path)


def test_a_party_that_cannot_be_erased_stays_listed_and_the_host_is_told_just_that(tmp_path):
    folder, warnings = StubbornFolder(tmp_path), []
    with closing(Store(folder, warnings.append)) as store:
        old = store.start_new(Settings(), "k" * 32, 1)
        erase = commands.Erase(store.name)
        new = store.carry_out(old, erase)
        store.save([new, new])
        assert (new is not old, store.notices) == (True, {"not_erased"})
        assert erase.party in warnings[0].in_words("en")
        with pytest.raises(Refusal, match="not_saved"):
            store.carry_out(new, erase)
        assert [each.id for each in store.others] == [erase.party]

        folder.stubborn = False
        assert store.carry_out(new, erase) is new
        assert (store.others, store.notices, len(folder.files())) == ([], set(), 1)


def test_a_new_party_that_cannot_be_opened_is_not_what_the_next_start_finds(tmp_path):
    class Obstructed(Folder):
        def next_path(self, code, **options):
            path = super().next_path(code, **options)
            if self.files():
                Path(f"{path}-wal").mkdir()
            return path

    with closing(Store(Obstructed(tmp_path), print)) as store:
        party = store.start_new(Settings(), "k" * 32, 1)
        with pytest.raises(Refusal, match="not_saved"):
            store.carry_out(party, commands.NewParty(store.name))
        assert [path.name for path in store.folder.files()] == [store.name]


@pytest.fixture
def left_for_another(tmp_path):
    """A store, the party in play, and the command that reopens the one before it."""
    with closing(Store(Folder(tmp_path), print)) as store:
        first = store.start_new(Settings(theme="Primera"), "k" * 32, 1)
        reopen = commands.Reopen(store.name)
        yield store, store.carry_out(first, commands.NewParty(store.name)), reopen


def test_a_party_that_was_damaged_after_it_was_listed_is_not_reopened(left_for_another):
    store, party, reopen = left_for_another
    store.path_of(reopen.party).write_bytes(b"")
    with pytest.raises(Refusal, match="not_allowed"):
        store.carry_out(party, reopen)


def test_a_new_file_needs_no_journal_to_be_opened(tmp_path):
    path = tmp_path / "new.sqlite3"
    with closing(PartyFile.in_memory(path, Party("KXRT"), Header("k" * 32, 1, 0))) as file:
        file.copy_to(path)
    assert list(tmp_path.iterdir()) == [path]
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
