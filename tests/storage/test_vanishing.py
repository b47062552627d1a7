"""Someone deletes or moves the files while the party is on."""

import shutil
import stat

import pytest

from party.locales import Failure
from party.storage.folder import Folder
from tests.support.disk import files_in
from tests.support.guests import host, joined, move_once, play_a_duel, start
from tests.support.systems import posix_only

# Windows lets nobody delete or move a file that is open.
pytestmark = posix_only


def delete_folder(data):
    """In one step, so that the server cannot be seen to write into it half way."""
    shutil.rmtree(data.rename(data.with_name("bin")))


def delete(pattern):
    return lambda data: next(data.glob(pattern)).unlink()


LOSSES = {
    "folder deleted": delete_folder,
    "folder moved": lambda data: data.rename(data.with_name("elsewhere")),
    "file deleted": delete("*.sqlite3"),
    "file moved": lambda data: next(data.glob("*.sqlite3")).rename(data.with_name("elsewhere")),
    "log deleted": delete("*-wal"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_move_made_after_the_files_have_gone_is_there_at_the_next_start(server, loss):
    guests = play_a_duel(server)
    for guest in guests:
        guest.does("finish")
    start(*guests)
    LOSSES[loss](server.data)
    move_once(guests)
    desk = host(server).view["desk"]
    assert (desk["notices"], desk["parties"]) == (["saved_again"], [])
    assert {stat.S_IMODE(path.stat().st_mode) for path in files_in(server.data)} == {0o600}
    assert len(list(server.data.glob("*-wal"))) == 1
    info, duel = server.info, guests[0].duel
    assert server.restart().info == info
    assert guests[0].connect().duel == duel
    assert [each["id"] for each in guests[0].ask("told", {})["told"]] == ["d1-p1"]


def test_with_no_move_it_is_written_again_all_the_same_and_the_folder_is_locked_again(server):
    (ana,) = joined(server, "Ana")
    desk = host(server)
    delete_folder(server.data)
    desk.until(lambda view: view["desk"]["notices"] == ["saved_again"])
    with pytest.raises(Failure) as second:
        Folder(server.data)
    assert server.info["board"] in second.value.in_words("en")
    server.restart()
    assert ana.connect().id == "p1"


def test_it_is_written_again_before_the_server_ends(server):
    (ana,) = joined(server, "Ana")
    delete_folder(server.data)
    server.process.terminate()
    server.process.wait()
    server.restart()
    assert ana.connect().id == "p1"


def test_the_party_that_is_left_for_a_new_one_is_kept_though_its_file_had_gone(server):
    joined(server, "Ana")
    desk = host(server)
    delete_folder(server.data)
    # The id changes when it is written again, which the server may have done already.
    while not desk.tries("new_party", party=desk.view["desk"]["party"])["ok"]:
        pass
    (kept,) = desk.view["desk"]["parties"]
    assert desk.does("reopen", party=kept["id"]).view["party"]["players"][0]["name"] == "Ana"


def test_moves_are_refused_while_another_server_has_taken_the_folder(server, tmp_path):
    # Through a link, so that the folder changes hands in one step.
    server.kill()
    server.data.symlink_to(server.data.rename(tmp_path / "first"))
    (ana,) = joined(server.start(), "Ana")
    other = Folder(tmp_path / "second")
    (tmp_path / "link").symlink_to(other.path)
    (tmp_path / "link").replace(server.data)
    assert [ana.tries("ready", ready=True)["error"] for _ in range(2)] == ["not_saved"] * 2
    assert host(server).view["desk"]["notices"] == ["not_saved"]
    assert other.files() == []

    other._lock.release()
    ana.does("ready", ready=True)
    server.restart()
    assert ana.connect().view["lobby"]["ready"] == ["p1"]
