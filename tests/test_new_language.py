"""An interface language is one file of text. The computer needs no words for it."""

import json
import shutil

import requests

from tests.support.guests import host, joined
from tests.support.server import ROOT, Server


def test_a_catalogue_is_all_that_a_language_needs(tmp_path):
    for folder in ("party", "templates", "static/dist"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    french = {"language.name": "Français", "phone.join.name": "Comment tu t'appelles ?"}
    (tmp_path / "party/locales/fr.json").write_text(json.dumps(french))
    with Server(tmp_path / "data", "--lang", "fr", cwd=tmp_path) as server:
        text = requests.get(f"{server.url}/text/phone/fr.json").json()
        assert (text["phone.join.name"], text["rules"]) == (
            french["phone.join.name"],
            "How to play",
        )
        assert 'lang="fr"' in requests.get(server.url).text
        assert server.at_the_desk("GET", "kit/fr/a4/salome.pdf").ok
        (ana,) = joined(server, "Ana")
        assert ana.ask("themes", {"language": "fr"})["packs"]["family"]
        ana.does("challenge", level="easy", language="fr").until(lambda _: ana.can("accept"))
        ana.until(lambda view: view["party"]["players"][-1].get("computer") == "en")
        assert host(server).tries("set_language", language="de")["error"] == "not_allowed"
