"""The manual's links lead somewhere, and the controls that it names are on the screens."""

import json
import re

import pytest

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
SPANISH = sorted(ROOT.glob("docs/es/*.md"))


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    titles = re.findall(r"(?m)^#+ (.*)", text_of(page))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / (path or page.name)
        assert target.is_file() and (not anchor or anchor in anchors_of(target)), (path, anchor)


@pytest.mark.parametrize("spanish", SPANISH, ids=lambda page: page.name)
def test_a_hosts_page_has_the_same_parts_in_both_languages_and_names_real_controls(spanish):
    english = spanish.parent / re.search(r"\[In English\]\((.*)\)", text_of(spanish))[1]
    assert len(anchors_of(english)) == len(anchors_of(spanish))
    for page, language in ((spanish, "es"), (english, "en")):
        texts = json.loads(text_of(ROOT / f"party/locales/{language}.json")).values()
        labels = re.findall(r"(?<!\*)\*(\w[^*]*)\*(?!\*)", text_of(page))
        assert [each for each in labels if not any(text.startswith(each) for text in texts)] == []
