"""That a page asks for no key that is missing is tsc's to check: `t` takes only a `Key`."""

import json
import re
from typing import get_args

from party.game.duel import Outcome
from party.game.refusal import Code
from party.locales import catalogue
from party.room.moderation.state import Kind, Noted
from party.room.moderation.state import Outcome as Verdict
from party.room.occasions import OCCASIONS
from party.room.themes.theme import CELEBRATION, Pack
from party.themes.limits import Cause
from tests.support.node import node
from tests.support.server import ROOT

SPANISH, ENGLISH = catalogue("es"), catalogue("en")


def source(*patterns):
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


PYTHON = source("party/**/*.py", "party/**/*.typ", "templates/*")
QUOTED = set(re.findall(r'["\']([\w.]+)["\']', PYTHON))


REPORT = {f"report.kind.{each}" for each in (*get_args(Kind), *get_args(Noted))}
REPORT |= {f"report.outcome.{each}" for each in (*get_args(Verdict), "unplayed")}


def sentences_for_refusals():
    """A refusal's own, one for each cause that it is raised with, and one for each text field."""
    keys = {f"error.{code}" for code in (*get_args(Code), "offline")}
    fields = re.findall(r'\sfield="(\w+)"', source("static/src/**/*.tsx"))
    keys |= {f"{key}.{field}" for key in keys for field in fields}
    causes = re.findall(r'Refusal\(\s*"(\w+)",\s*cause="(\w+)"', PYTHON)
    causes += [("digits", "unsure"), ("character", "unsure"), ("digits", "too_long")]
    causes += [("too_long", "message"), ("full", "photo"), ("full", "voice")]
    causes += [("unreadable", cause) for cause in ("gone", "here", "silent")]
    causes += [("theme_file", cause) for cause in get_args(Cause)]
    return keys | {f"error.{code}.{cause}" for code, cause in causes}


def test_both_languages_have_the_same_keys_and_placeholders():
    def shape(lines):
        return {key: set(re.findall(r"{\w+}", line)) for key, line in lines.items()}

    assert shape(SPANISH) == shape(ENGLISH)


def test_python_asks_for_no_key_that_is_missing():
    groups = "|".join({key.split(".")[0] for key in SPANISH if "." in key})
    asked = {key for key in QUOTED if re.fullmatch(rf"(?:{groups})\.[\w.]*\w", key)}
    assert SPANISH.keys() >= REPORT
    assert {key for key in asked if not key.endswith((".css", ".js", ".html"))} <= SPANISH.keys()


def test_no_key_is_unused():
    used = QUOTED | set(json.loads(node("strings.mjs").stdout)) | sentences_for_refusals()
    used |= REPORT | {f"example.{pack}" for pack in (*get_args(Pack), CELEBRATION)}
    for each in (each for each in OCCASIONS.values() if each.other_packs):
        used |= {f"plan.pack.{pack}" for pack in (each.packs[0], *each.other_packs)}
        used.add(f"plan.ask.pack.{each.name}")
    assert {key.removesuffix(".one") for key in SPANISH} - used == set()


def test_every_refusal_and_outcome_has_a_sentence():
    said = {key.split(".")[1] for key in SPANISH if key.startswith("error.")}
    assert set(get_args(Code)) <= said
    told = {key.split(".")[-1] for key in SPANISH if key.startswith("move.")}
    assert set(get_args(Outcome)) <= told
