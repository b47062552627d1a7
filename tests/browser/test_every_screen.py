"""Each screen of the tour, held to what everyone needs of it."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.circle_tour import circle_tour
from tests.support.class_tour import class_tour
from tests.support.evening_tour import evening_tour
from tests.support.first_tour import first_tour
from tests.support.server import ROOT
from tests.support.size import sized
from tests.support.tour import tour
from tests.support.tribute_tour import tribute_tour

AXE = ROOT / "static/node_modules/axe-core/axe.min.js"
INSPECT = (Path(__file__).parent / "inspect.js").read_text(encoding="utf-8")
# Besides each screen's usual one, which is a phone's or a TV's.
SIZES = [(320, 568), (844, 390), *sized([], [(390, 844), (1280, 720), (1920, 1080), (3840, 2160)])]
AXE_LANGUAGES = sized(["es"], ["es", "en"])
# Sizes are worked out a frame after a change, and may take another round to settle.
SETTLE = """async () => {
    await document.fonts.ready;
    for (const each of document.getAnimations()) {
        each.effect.getComputedTiming().endTime < Infinity ? each.finish() : each.cancel();
    }
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
}"""
RUN_AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}})).violations
    .flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`))"""


def faults_on(page, label):
    page.evaluate(SETTLE)
    if folder := os.environ.get("SALOME_SCREENSHOTS"):
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=Path(folder, f"{label}.png"))
    return [f"{label}: {fault}" for fault in page.evaluate(INSPECT)]


def switch_language(page, to):
    page.locator(f'[data-language="{to}"]').dispatch_event("click")
    expect(page.locator("html")).to_have_attribute("lang", to)


def violations_on(page, label):
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
    return [f"{label}: {each}" for each in page.evaluate(RUN_AXE)]


@pytest.mark.parametrize(
    "tour", [tour, circle_tour, evening_tour, class_tour, tribute_tour, first_tour]
)
def test_nothing_overflows_clips_or_overlaps_and_axe_finds_no_violation(devices, server, tour):
    """At each size, in either language, and with text twice as large."""
    found = []
    for name, page in tour(devices, server):
        usual = page.viewport_size
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found += faults_on(page, f"{name} {width}")
        page.set_viewport_size(usual)
        for language in ("en", "es"):
            switch_language(page, to=language)
            found += faults_on(page, f"{name} {language}")
            if language in AXE_LANGUAGES:
                found += violations_on(page, f"{name} {language}")
        # The board's text follows the screen's size alone, as a TV needs.
        if not name.startswith("board"):
            page.evaluate("document.documentElement.style.fontSize = '200%'")
            found += faults_on(page, f"{name} 200%")
            page.evaluate("document.documentElement.style.fontSize = ''")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("main.style.width = '150vw'", "sideways"),
        (
            "main.querySelector('label').style.cssText = 'position: relative; top: -3.7rem'",
            "overlaps",
        ),
        (
            "main.querySelector('button').style.cssText = 'width: 50px; white-space: nowrap'",
            "frame",
        ),
        ("main.querySelector('input').style.cssText = 'height: 9px; min-height: 0'", "to tap"),
    ],
)
def test_the_inspection_can_fail(devices, server, harm, fault):
    page = devices.open(server.info["join"])
    page.locator("main form").wait_for()
    page.locator("main").evaluate(f"(main) => {{ {harm} }}")
    assert fault in str(faults_on(page, "harmed"))
