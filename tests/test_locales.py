import re
from typing import get_args

from party.game.duel import Outcome
from party.locales import catalogue
from tests.support.server import ROOT

SPANISH, ENGLISH = catalogue("es"), catalogue("en")
CODE = "\n".join(
    path.read_text(encoding="utf-8")
    for pattern in ("party/**/*.py", "static/src/**/*.ts*", "templates/*")
    for path in ROOT.glob(pattern)
)
QUOTED = set(re.findall(r'["\']([\w.]+)["\']', CODE))


def test_both_languages_have_the_same_keys_and_placeholders():
    def shape(lines):
        return {key: set(re.findall(r"{\w+}", line)) for key, line in lines.items()}

    assert shape(SPANISH) == shape(ENGLISH)


def test_no_key_is_missing():
    groups = "|".join({key.split(".")[0] for key in SPANISH if "." in key})
    asked = set(re.findall(r'\b(?:t|Failure)\(\s*"([\w.]+)"', CODE))
    asked |= {key for key in QUOTED if re.fullmatch(rf"(?:{groups})\.[\w.]+", key)}
    assert {key for key in asked if not key.endswith((".css", ".js", ".html"))} <= SPANISH.keys()


def test_no_key_is_unused():
    stems = tuple(re.findall(r'[`"]([\w.]+\.)\$?{', CODE))
    keys = {key.removesuffix(".one") for key in SPANISH}
    assert {key for key in keys - QUOTED if not key.startswith(stems)} == set()


def test_every_refusal_and_outcome_has_a_sentence():
    said = {key.split(".")[1] for key in SPANISH if key.startswith("error.")}
    assert set(re.findall(r'Refusal\(\s*"(\w+)"', CODE)) <= said
    told = {key.split(".")[-1] for key in SPANISH if key.startswith("move.")}
    assert set(get_args(Outcome)) <= told
