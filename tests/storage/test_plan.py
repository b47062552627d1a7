"""The host's plan and themes are kept once, outside the parties."""

import shutil
from pathlib import Path

import pytest

from tests.support import guests, photos
from tests.support.disk import everything_in, files_in, full_disk
from tests.support.server import Server, a_week_later, wait_until
from tests.support.systems import linux_only

FORMATS = Path(__file__).parent / "formats"
SENT = {"name": "Tía Luz", "phrase": "El barco de papel", "note": "Fue en agosto.", "kept": True}
PLAN = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa", "sent_in": [SENT]}


def saved(server):
    return guests.host(server).ask("plan", {})["plan"]


def own_themes(server):
    return guests.host(server).ask("own_themes", {})["titles"]


def media_of(server, plan):
    """The size of the plan's cover photo, and of its first entry's photo and voice note."""
    ids = (plan["photo"], plan["sent_in"][0]["photo"], plan["sent_in"][0]["voice"])
    return [(server.data / "host/media" / each).stat().st_size for each in ids]


def saved_in_format_3(folder, *names):
    """The last is the latest. "plan" holds a saved plan, and "started" an evening from one."""
    folder.mkdir()
    for number, name in enumerate(names, start=1):
        shutil.copy(FORMATS / f"3-{name}.sqlite3", folder / f"000{number}-KXRT.sqlite3")
    return folder


def reopen(server, number):
    desk = guests.host(server)
    name = next(e["id"] for e in desk.view["desk"]["parties"] if e["id"].startswith(f"000{number}"))
    return desk.does("reopen", party=name)


def test_reopening_an_older_party_changes_neither_the_plan_nor_the_hosts_themes(server):
    host = guests.host(server).does("add_themes", themes=[{"title": "Antes"}])
    host.does("new_party", party=host.view["desk"]["party"]).does("clear_themes")
    host.does("add_themes", themes=[{"title": "Ahora"}]).does("plan_evening", **PLAN)
    before = saved(server)
    reopen(server, 1)
    assert (saved(server.restart("--new")), own_themes(server)) == (before, ["Ahora"])


def test_a_players_id_in_the_plan_means_nothing_in_another_party(server):
    (rosa,) = guests.joined(server, "Rosa")
    host = guests.host(server).does("plan_evening", **PLAN, honoree=rosa.id)
    host.does("new_party", party=host.view["desk"]["party"])
    guests.joined(server.restart(), "Ana", "Bo", "Cai")
    assert guests.host(server).does("start_evening").view["evening"]["honoree"] is None


def test_while_a_class_is_the_plan_each_new_party_is_moderated_and_says_so(server):
    guests.host(server).does("plan_evening", occasion="class", minutes=45)
    view = guests.host(a_week_later(server)).view
    assert (view["party"]["moderated"], "moderated" in view["desk"]["notices"]) == (True, True)


def test_only_the_host_is_answered_and_a_phrase_with_figures_is_mended(server):
    host, (ana,) = guests.host(server), guests.joined(server, "Ana")
    assert host.ask("plan", {})["plan"] is None
    for asker in (ana, guests.watcher(server)):
        errors = {asker.ask(each, PLAN)["error"] for each in ("plan", "programme", "set_up")}
        assert errors == {"not_allowed"}
    with_figures = SENT | {"phrase": "Con 3 años"}
    answer = host.tries("plan_evening", **PLAN | {"sent_in": [SENT, with_figures]})
    assert (answer["at"], answer["suggestion"]) == (1, "Con tres años")
    host.does("add_entry", entry="a").does("edit_entry", entry="a", name="Luz", phrase="Felices 80")
    answer = host.ask("plan", {})
    assert (answer["plan"]["sent_in"], answer["unfinished"][0]["phrase"]) == ([], "Felices 80")


@linux_only
def test_on_a_full_disk_a_new_party_is_refused_without_a_trace_and_deleting_works(server):
    host = guests.host(server)
    host.does("plan_evening", **PLAN, photo=photos.uploaded(host))
    host.does("new_party", party=host.view["desk"]["party"])
    names = {path.name for path in files_in(server.data)} | {"spare-room"}
    with full_disk(server):
        assert host.tries("new_party", party=host.view["desk"]["party"])["error"] == "not_saved"
        assert {path.name for path in files_in(server.data)} <= names
        host.does("forget_plan").does("erase", party=host.view["desk"]["parties"][0]["id"])
        host.does("erase", party=host.view["desk"]["party"])
        assert [*server.data.glob("*.sqlite3"), *files_in(server.data / "host")] == []
    guests.joined(server.restart(), "Ana")


def test_a_plan_that_cannot_be_read_is_set_aside_with_its_photos_and_the_host_is_told(server):
    host = guests.host(server)
    host.does("plan_evening", **PLAN, photo=photos.uploaded(host))
    server.kill()
    (server.data / "host/plan.json").write_text("{")
    assert "plan_damaged" in guests.host(server.start()).view["desk"]["notices"]
    assert len(files_in(server.data / "host.damaged-1")) == 2


def test_a_damaged_record_of_played_themes_costs_nothing_else(server):
    guests.host(server).does("plan_evening", **PLAN)
    server.kill()
    (server.data / "host/played.json").write_text("")
    assert saved(server.start())["honoree_name"] == "Rosa"


@linux_only
@pytest.mark.parametrize("folder", [".", "host"])
def test_if_its_folder_is_deleted_during_play_it_is_written_again_with_its_photos(server, folder):
    host = guests.host(server)
    host.does("plan_evening", **PLAN, photo=photos.uploaded(host))
    before, (photo,) = saved(server), files_in(server.data / "host/media")
    content = photo.read_bytes()
    (server.data / folder).resolve().rename(server.data.with_name("moved"))
    wait_until((server.data / "host/plan.json").exists)
    assert (saved(server.restart("--new")), photo.read_bytes()) == (before, content)


@pytest.mark.parametrize(
    ("parties", "title", "theme"),
    [
        (["plan"], "Los 70", "De mi lista"),
        (["started"], "Los 80", "De otra lista"),
        (["started", "plan"], "Los 70", "De mi lista"),
    ],
)
def test_the_plan_and_themes_in_format_3_become_the_hosts(tmp_path, parties, title, theme):
    with Server(saved_in_format_3(tmp_path / "data", *parties)) as server:
        plan = saved(server.restart("--new"))
        assert (plan["title"], plan["dedication"], own_themes(server)) == (
            title,
            "Para ti",
            [theme],
        )
        assert (plan["themes"], plan["sent_in"][0]["note"]) == (["La cocina"], "Fue en agosto.")
        assert all(media_of(server, plan))
        voice = (server.data / "host/media" / plan["sent_in"][0]["voice"]).read_bytes()
        assert everything_in(server.data).count(voice) == len(parties)


def test_an_evening_that_was_under_way_in_format_3_plays_on_with_all_of_its_plan(tmp_path):
    with Server(saved_in_format_3(tmp_path / "data", "started"), "--new") as server:
        desk = reopen(server, 1)
        for name in ("ana", "bo", "cai"):
            guests.Guest(server, name.ljust(22, "-"))
        guests.hurry(desk)
        entries = desk.ask("album", {"start": 0, "count": 9})["page"]["entries"]
        photo_of = {each["text"]: each["photo"] for each in entries}
        assert photo_of.keys() == {"El flan", "El tren de las seis"}
        desk.does("forget_plan")
        assert photos.get(server, f"/media/{photo_of['El tren de las seis']}").ok


def test_an_older_party_keeps_its_own_plan_and_reopen_offers_it(tmp_path):
    with Server(saved_in_format_3(tmp_path / "data", "plan", "started"), "--new") as server:
        desk = reopen(server, 1)
        assert desk.view["desk"]["leftovers"] == {"plans": 1, "themes": 1}
        assert desk.tries("take_leftovers", what="plan")["cause"] == "has_a_plan"
        desk.does("forget_plan").does("take_leftovers", what="plan")
        desk.does("take_leftovers", what="themes")
        plan = saved(server.restart())
        assert (plan["title"], own_themes(server)) == ("Los 70", ["De otra lista", "De mi lista"])
        assert all(media_of(server, plan))
