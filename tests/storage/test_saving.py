import shutil
import stat
from contextlib import closing, suppress

import pytest

from party.room.state import Settings
from party.storage.folder import Folder
from party.storage.reading import Damaged, read
from party.storage.store import Store
from tests.support.disk import everything_in, files_in
from tests.support.guests import (
    Guest,
    TurnedAway,
    host,
    joined,
    play_a_duel,
    start,
    watcher,
)
from tests.support.room import seal
from tests.support.server import wait_until
from tests.support.systems import linux_only, posix_only


def until_whole_by_itself(server, tmp_path):
    """Waits until the party's file needs no log. Returns the party that a copy of it holds."""
    (path,) = server.data.glob("*.sqlite3")

    def whole():
        # A copy that is made during the checkpoint may be torn.
        with suppress(Damaged):
            copied = read(shutil.copy(path, tmp_path / "copy.sqlite3"))
            return copied == read(path) and copied

    return wait_until(whole).party


def test_once_play_rests_the_file_alone_holds_the_whole_party(server, tmp_path):
    play_a_duel(server)
    assert until_whole_by_itself(server, tmp_path).activities["d1"].phase == "story"
    joined(server, "Eva")
    assert len(until_whole_by_itself(server, tmp_path).players) == 3


def test_a_commit_and_a_checkpoint_ask_for_the_drives_cache_to_be_flushed(tmp_path):
    with closing(Store(Folder(tmp_path), print)) as store:
        store.start_new(Settings(), "k" * 32, 1)
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert store._open_file._database.execute(f"PRAGMA {pragma}").fetchone() == (1,)


def test_after_a_kill_the_same_command_resumes_the_party(rigged):
    guests = ana, bo = joined(rigged, "Ana", "Bo")
    start(ana, bo)
    rigged.rig(tiles=["A", "RECEIVE"])
    ana.does("draw").does("draw")
    info, views = rigged.info, [guest.catch_up().view for guest in guests]
    rigged.restart()
    assert rigged.info == info
    assert [guest.connect().view for guest in guests] == views
    assert host(rigged).view["desk"]["notices"] == ["resumed"]
    bo.does("give", letter="Ñ")


def test_a_party_that_nobody_joined_is_resumed_without_a_word(server):
    assert host(server.restart()).view["desk"]["notices"] == []


def test_the_language_is_kept_unless_another_is_asked_for(server):
    for options, language in [(["--lang", "en"], "en"), ([], "en"), (["--lang", "es"], "es")]:
        assert Guest(server.restart(*options)).view["party"]["language"] == language


def test_a_move_writes_as_much_after_500_duels_as_after_one(room, tmp_path):
    store = Store(Folder(tmp_path), print)
    saved = room.party = store.start_new(Settings(), "k" * 32, 1)
    database, written = store._open_file._database, []
    assert database.execute("PRAGMA synchronous").fetchone() == (2,)
    assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    pair = ana, bo = room.join("Ana", "Bo")
    for _ in range(501):
        seal(*(person.does("ready", ready=True) for person in pair))
        store.save([saved, saved := room.party])
        statements = []
        database.set_trace_callback(statements.append)
        store.save([saved, saved := ana.does("concede").room.party])
        database.set_trace_callback(None)
        written.append([line for line in statements if "INSERT" in line and "cover" not in line])
        ana.does("finish")
        bo.does("finish")
    assert len(written[1]) == len(written[-1]) <= 6
    assert len("".join(written[-1])) < 1.1 * len("".join(written[0]))
    store.save([saved, room.party])
    assert read(store._open_file.path).party == room.party


@linux_only
def test_on_a_full_disk_a_move_is_refused_the_host_is_told_and_nothing_diverges(server, tmp_path):
    import resource

    guests = joined(server, "Ana", "Bo")
    start(*guests)
    desk, mover = host(server), guests[guests[0].duel["turn"]]
    before, unlimited = dict(mover.view), resource.RLIM_INFINITY
    # After a checkpoint the log starts again, with room for part of a commit: the worst case.
    until_whole_by_itself(server, tmp_path)
    full = (3000, unlimited)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, full)
    assert [mover.tries("draw")["error"] for _ in range(3)] == ["not_saved"] * 3
    assert mover.view == before
    desk.until(lambda view: "not_saved" in view["desk"]["notices"])
    assert server.errors.count("no se puede guardar") == 1

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    after = mover.does("draw").duel
    desk.until(lambda view: not view["desk"]["notices"])
    server.restart()
    assert mover.connect().duel == after
    assert after["step"] == 1


@linux_only
def test_on_a_full_disk_the_clock_stands_still_and_goes_on_by_itself_once_there_is_room(rigged):
    import resource

    def limit_files_to(size):
        resource.prlimit(rigged.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    rigged.rig(clock="stopped")
    (ana, *_), desk, board = joined(rigged, "Ana", "Bo", "Cai"), host(rigged), watcher(rigged)
    desk.does("start_evening", occasion="team", minutes=45).does("next_step", act=0, step="card")
    rigged.rig(skip=135)
    limit_files_to(5000)
    assert ana.catch_up().tries("write", phrase="sol")["error"] == "not_saved"
    board.until(lambda view: (view["party"]["hold"], view["scene"]) == ("disk", "held"))
    rigged.rig(skip=600)
    limit_files_to(resource.RLIM_INFINITY)
    board.until(lambda view: view["party"]["hold"] is None)
    assert board.ask("time_left", {"of": "evening"})["seconds"] == 20
    assert (board.view["evening"]["overtime"], ana.does("write", phrase="sol").can("unseal")) == (
        False,
        True,
    )


@posix_only
def test_the_folder_is_its_owners_alone_and_no_token_is_kept_or_logged(server):
    guests = play_a_duel(server)
    modes = {stat.S_IMODE(path.stat().st_mode) for path in files_in(server.data)}
    assert (stat.S_IMODE(server.data.stat().st_mode), modes) == (0o700, {0o600})
    assert b"abuela" in everything_in(server.data)
    assert all(guest.token.encode() not in everything_in(server.data) for guest in guests)
    assert server.errors == ""


def test_a_new_party_keeps_the_old_one_for_the_host_to_reopen(server):
    ana, _ = play_a_duel(server)
    old_code, duel = server.code, ana.duel
    server.restart("--new")
    with pytest.raises(TurnedAway):
        ana.connect(code=old_code)
    desk = host(server)
    (kept,) = desk.view["desk"]["parties"]
    assert (kept["code"], kept["players"]) == (old_code, 2)
    assert Guest(server).tries("reopen", party=kept["id"])["error"] == "not_allowed"
    desk.does("reopen", party=kept["id"])
    assert desk.tries("reopen", party=kept["id"])["error"] == "stale"
    assert ana.connect(code="").duel == duel
    assert server.restart().code == old_code


def test_the_host_can_erase_a_party_for_good(server):
    ana, _ = play_a_duel(server)
    desk = host(server)
    desk.does("erase", party=desk.view["desk"]["party"])
    assert ana.until_dropped()
    assert (desk.view["party"]["players"], desk.view["desk"]["parties"]) == ([], [])
    assert b"abuela" not in everything_in(server.data)
    assert server.restart().code == desk.view["door"]["code"]
