"""`es-AR` is Spanish with vos: an overlay over `es`, which the host picks for the whole party."""

import json
import re

import pytest
import requests

from party.locales import catalogue
from party.rival.stock import stock
from party.room.plan.themes import topics_for
from party.themes import overlay
from tests.overlay import not_looked_at, texts_in
from tests.support.guests import host, joined
from tests.support.server import ROOT, Server, a_week_later
from tests.support.tuteo import forms_of_tu


def with_tu(texts):
    return {key: found for key, text in texts.items() if (found := forms_of_tu(text))}


def page_language(server, path, prefers):
    page = requests.get(server.url + path, headers={"Accept-Language": prefers}).text
    return re.search(r'<html lang="(.*?)"', page)[1]


def test_the_overlay_was_looked_at_since_the_spanish_last_changed():
    assert not_looked_at() == [], "Say these with vos if need be, then: python -m tests.overlay"


def test_the_overlay_holds_only_lines_that_differ_and_keeps_their_shape():
    def shape(line):
        return sorted(re.findall(r"{\w+}|\n", line))

    spanish = catalogue("es")
    lines = json.loads((ROOT / "party/locales/es-AR.json").read_bytes())
    themes = {line for text in texts_in("es").values() for line in text.splitlines()}
    assert lines.keys() - spanish.keys() == overlay("es-AR").keys() - themes == set()
    pairs = [*((spanish[key], line) for key, line in lines.items()), *overlay("es-AR").items()]
    assert [vos for tu, vos in pairs if tu == vos or shape(tu) != shape(vos)] == []


def test_no_line_theme_or_phrase_of_the_computers_says_tu():
    computers = {each.phrase: "\n".join((each.phrase, *each.tale)) for each in stock("es")}
    assert with_tu(texts_in("es-AR") | computers) == {}


def test_the_search_for_tu_finds_every_kind_of_form_in_the_spanish():
    found = with_tu(texts_in("es"))
    words = {word for each in found.values() for word in each}
    assert len(found) > 250
    assert words >= {"tú", "ti", "contigo", "eres", "has", "tienes", "elige", "pon", "guárdala"}


@pytest.mark.parametrize("party", ["es", "es-AR"])
def test_spanish_phones_and_the_tv_follow_the_party_whatever_their_country(tmp_path, party):
    asked = [("/", "es-AR"), ("/", "es-MX"), ("/", "en-GB"), ("/tv", "en")]
    with Server(tmp_path, "--lang", party) as server:
        assert [page_language(server, *each) for each in asked] == [party, party, "en", party]


def test_vos_outlasts_a_spell_of_english_and_the_party(tmp_path):
    with Server(tmp_path) as server:
        host(server).does("set_language", language="es-AR").does("set_language", language="en")
        a_week_later(server)
        assert [page_language(server, path, "es-ES") for path in ("/", "/tv")] == ["es-AR", "en"]


def test_the_computer_and_mending_take_it_for_spanish(tmp_path):
    with Server(tmp_path, "--lang", "es-AR") as server:
        (ana,) = joined(server, "Ana")
        ana.does("challenge", level="easy", language="es-AR").until(lambda _: ana.can("accept"))
        assert ana.view["party"]["players"][-1]["computer"] == "es"
        ana.does("accept", theme=ana.view["duel"]["theme"]).until(lambda _: ana.can("write"))
        assert ana.tries("write", phrase="21 gatas")["suggestion"] == "veintiuna gatas"


def test_a_theme_that_was_planned_with_tu_is_played_with_vos(room):
    room.host.does(
        "plan_evening", occasion="party", minutes=60, themes=["Tú contra el despertador"]
    )
    room.host.does("set_language", language="es-AR")
    chosen = topics_for(room.party, room.party.host.plan, room.themes).chosen
    assert [each.title for each in chosen] == ["Vos contra el despertador"]
