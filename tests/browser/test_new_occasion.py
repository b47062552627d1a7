"""An occasion goes in as one file, one registration and its texts."""

import json
import shutil

from playwright.sync_api import expect

from party.built import BUNDLE, TEMPLATES
from tests.support import guests
from tests.support.browser import NAME, Devices, action, opener
from tests.support.server import ROOT, Server

PICNIC = """
from party.room.occasions.occasion import Occasion, Tables

PICNIC = Occasion(name="picnic", packs=("children",), tables=Tables(0.5), is_ranked=False)
"""


def test_a_new_occasion_is_offered_and_played_to_its_album(browser, tmp_path):
    copy = tmp_path / "party"
    shutil.copytree(ROOT / "party", copy)
    for folder in (BUNDLE, TEMPLATES):
        shutil.copytree(folder, tmp_path / folder.relative_to(ROOT))
    (copy / "room/occasions/picnic.py").write_text(PICNIC)
    registry = copy / "room/occasions/__init__.py"
    text = registry.read_text().replace("CLASS, TWO)", "CLASS, TWO, PICNIC)")
    registry.write_text(f"from party.room.occasions.picnic import PICNIC\n{text}")
    for path in (copy / "locales").glob("*.json"):
        texts = json.loads(path.read_bytes()) | {"evening.occasion.picnic": "Un pícnic"}
        path.write_text(json.dumps(texts))

    server = Server(tmp_path / "data", "--address", NAME, cwd=tmp_path)
    with server:
        guests.joined(server, "Ana", "Bo", "Cai")
        board, host = Devices(browser, server).laptop(), guests.host(server)
        opener(board, "start_evening").click()
        board.get_by_role("button", name="Un pícnic").click()
        host.until(lambda view: view["party"]["planned"])
        action(board, "start_evening").click()
        expect(board.locator(".evening")).to_contain_text("Un pícnic")
        assert {"tables", "circle"} < set(host.catch_up().view["evening"]["acts"])
        guests.hurry(host)
        assert guests.is_at_its_album(host.view)
