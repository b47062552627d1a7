import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from party.locales import Failure
from party.room import commands
from party.room.state import Settings
from party.storage import schema
from party.storage.folder import Folder
from party.storage.reading import read, read_only_uri
from party.storage.store import Store
from tests.support.guests import Guest, host, joined
from tests.support.server import Server, failure_of, salome
from tests.support.systems import posix_only

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture
def saved(tmp_path):
    """A party in the first format, last played a moment ago."""
    (tmp_path / "data").mkdir()
    path = Path(shutil.copy(FORMATS / "1.sqlite3", tmp_path / "data" / "0001-KXRT.sqlite3"))
    played(path, hours_ago=0)
    return path


def run(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def played(path, hours_ago):
    when = time.time() - hours_ago * 3600
    run(path, f"UPDATE party SET value = json_set(value, '$.active', {when}) WHERE id = 'cover'")


@pytest.mark.parametrize("number", range(1, schema.current_format() + 1))
def test_a_save_of_each_format_opens_whole_and_plays_on(saved, number):
    shutil.copy(FORMATS / f"{number}.sqlite3", saved)
    played(saved, hours_ago=0)
    if number > 2:
        (saved.parent / "wifi.json").write_text('{"name": "Casa", "password": ""}')
    with Server(saved.parent) as server:
        ana = Guest(server, "ana".ljust(22, "-"))
        assert ana.view["me"]["phrase"] == "MI ABUELA CANTABA"
        assert [side["board"] for side in ana.duel["sides"]] == [
            "¿___ A__ _Á_ _A__?",
            "__ ______ _______",
        ]
        desk = host(server).view
        assert [each["name"] for each in desk["party"]["players"]][5:7] == ["Flor", "La Máquina"]
        assert (desk["door"]["wifi"]["name"], len(desk["desk"]["claims"])) == ("Casa", 1)
        assert desk["desk"]["packs"][-1] == {"name": "own", "themes": 1, "picked": True}
        duel = ana.does("guess", text="que año más raro").duel
        assert (duel["winner"], duel["oracles"][0]["player"]) == (0, "p5")


def test_an_upgrade_runs_whole_or_not_at_all(saved, monkeypatch):
    def rename(database):
        database.execute("UPDATE players SET value = replace(value, 'Ana', 'Anita')")

    def fail(database):
        database.execute("no such statement")

    steps, store = [*schema.UPGRADES], Store(Folder(saved.parent), print)
    party = read(saved).party
    monkeypatch.setattr(schema, "UPGRADES", [*steps, rename, fail])
    with pytest.raises(sqlite3.Error):
        store.resume(saved, party, "k" * 32, 1)
    monkeypatch.setattr(schema, "UPGRADES", steps)
    assert read(saved).party.players["p1"].name == "Ana"

    monkeypatch.setattr(schema, "UPGRADES", [*steps, rename])
    assert read(saved).party.players["p1"].name == "Anita"
    store.resume(saved, party, "k" * 32, 1)
    assert read(saved).party.players["p1"].name == "Anita"
    assert run(saved, "PRAGMA user_version") == [(len(steps) + 1,)]


@pytest.mark.parametrize(("hours", "resumed"), [(23, True), (25, False)])
def test_a_party_idle_for_over_a_day_is_not_resumed_unasked(saved, hours, resumed):
    played(saved, hours)
    with Server(saved.parent) as server:
        kept = [each["code"] for each in host(server).view["desk"]["parties"]]
        assert (server.code == "KXRT", kept) == (resumed, [] if resumed else ["KXRT"])


def test_the_wifi_and_the_themes_of_over_a_day_ago_are_there_in_a_new_party(saved):
    played(saved, 25)
    with Server(saved.parent, "--lang", "en") as server:
        desk = host(server)
        assert (desk.view["party"]["language"], desk.view["party"]["players"]) == ("en", [])
        assert desk.view["door"]["wifi"]["name"] == "Casa"
        assert desk.view["desk"]["packs"][-1] == {"name": "own", "themes": 1, "picked": True}


@pytest.mark.parametrize(
    ("yesterday", "today", "language", "notices"),
    [
        ([], [], "es", []),
        (["--lang", "en"], [], "en", ["carried_over"]),
        (["--lang", "en"], ["--lang", "es"], "es", []),
        (["--lang", "en"], ["--new"], "es", []),
    ],
)
def test_the_command_line_wins_over_what_is_carried_and_defaults_are_no_news(
    server, yesterday, today, language, notices
):
    server.restart(*yesterday).kill()
    played(*server.data.glob("*.sqlite3"), hours_ago=25)
    view = host(server.start(*today)).view
    assert (view["party"]["language"], view["desk"]["notices"]) == (language, notices)
    assert host(server).does("dismiss", party=view["desk"]["party"]).view["desk"]["notices"] == []


def test_a_party_that_is_new_on_purpose_still_knows_which_themes_were_played(server):
    desk = host(server)
    joined(server, "Ana", "Bo", "Cai")
    desk.does("open_circle", theme=desk.ask("ideas", {"language": "es"})["ideas"][0])
    server.restart("--new").kill()
    assert len(Store(Folder(server.data), print).start_new(Settings(), "k", 1).host.played) == 1


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"rubbish " * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:9000]),
    "zeroed": lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(60_000, b"\0")),
    "bad row": lambda path: run(path, "UPDATE seats SET value = '{'"),
    "bad first row": lambda path: run(path, "UPDATE players SET value = '{' WHERE id = 'p1'"),
    "bad text": lambda path: run(path, "UPDATE players SET value = CAST(x'ff' AS TEXT)"),
    "lost rows": lambda path: run(path, "DELETE FROM players"),
    "lost table": lambda path: run(path, "DROP TABLE seats"),
}


@pytest.mark.usefixtures("open_files_stay_put")
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("number", range(1, schema.current_format() + 1))
def test_a_damaged_file_is_set_aside_as_it_is(saved, damage, number):
    shutil.copy(FORMATS / f"{number}.sqlite3", saved)
    DAMAGE[damage](saved)
    content, warnings = saved.read_bytes(), []
    assert Store(Folder(saved.parent), warnings.append).latest() is None
    aside = saved.with_name("0001-KXRT.damaged.sqlite3")
    assert aside.read_bytes() == content
    assert str(aside) in warnings[0].in_words("en")


@posix_only
@pytest.mark.parametrize("name", [r"\\nas\fiestas\Álvaro.sqlite3", r"C:\100% #1?\a.sqlite3"])
def test_sqlite_is_given_a_windows_path_as_it_is_even_on_a_share(saved, name, monkeypatch):
    # Here a backslash is a letter like any other, so the whole path can be one file's name.
    monkeypatch.chdir(saved.parent)
    saved.rename(name)
    with closing(sqlite3.connect(read_only_uri(PureWindowsPath(name)), uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
        with pytest.raises(sqlite3.OperationalError, match="readonly"):
            database.execute("DELETE FROM players")


@pytest.mark.usefixtures("open_files_stay_put")
def test_no_file_is_open_when_a_party_is_started_reopened_or_erased(saved):
    with closing(Store(Folder(saved.parent), pytest.fail)) as store:
        party = store.start_new(Settings(), "k" * 32, 1)
        store.run_housekeeping(lambda work: work())
        party = store.carry_out(party, commands.Reopen(party=saved.name))
        party = store.carry_out(party, commands.NewParty(party=store.name))
        party = store.carry_out(party, commands.Erase(party=store.name))
        for other in store.others:
            store.carry_out(party, commands.Erase(party=other.id))
        assert [path.name for path in store.folder.files()] == [store.name]


def test_after_damage_a_new_party_starts_and_the_host_is_told(saved):
    DAMAGE["cut short"](saved)
    with Server(saved.parent) as server:
        joined(server, "Ana")
        desk = host(server).view["desk"]
        assert (desk["notices"], desk["parties"][0]["state"]) == (["damaged"], "damaged")
        assert "está dañada" in server.errors


def test_a_newer_format_is_refused_untouched(saved, tmp_path):
    run(saved, "PRAGMA user_version = 999")
    content = saved.read_bytes()
    assert "newer" in failure_of(salome(tmp_path, "--lang", "en"))
    assert [path.read_bytes() for path in saved.parent.glob("*.sqlite3*")] == [content]


def test_a_second_server_on_the_same_data_says_where_the_first_is(server, tmp_path):
    assert server.info["board"] in failure_of(salome(tmp_path))
    with pytest.raises(Failure):
        Folder(server.data)


def test_a_folder_that_cannot_be_made_is_one_clear_line(tmp_path):
    (tmp_path / "data").write_text("a file is in the way")
    assert "--data" in failure_of(salome(tmp_path))


def test_a_circle_in_a_save_of_format_2_plays_on(saved):
    shutil.copy(FORMATS / "2.sqlite3", saved)
    played(saved, hours_ago=0)
    with Server(saved.parent) as server:
        gil = Guest(server, "gil".ljust(22, "-"))
        assert (gil.circle["number"], gil.circle["board"], gil.circle["solved"]) == (
            1,
            "_O_",
            ["p9"],
        )
        assert gil.view["me"]["circle"]["wrong"] == "COL"
        (kept,) = gil.ask("album", {"start": 0, "count": 9})["page"]["entries"]
        assert (kept["name"], kept["text"], kept["note"]) == ("Juan", "La sal", "Fue en agosto")
        desk = host(server).does("circle_next")
        assert (desk.does("circle_next").circle["author"], desk.circle["typed"]) == ("p8", "sol")
