"""Two guests share a phone and tap at random, through circles, the podium and an evening's close.

The test knows who is holding the phone only from who last tapped "I'm …", as a bystander would.
"""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.support import guests
from tests.support.browser import join, opener, stop_the_clock, with_a_clock
from tests.support.random_commands import marked
from tests.support.size import sized

IDS = {"Soy Ana": "p1", "Soy Bo": "p2"}
# Each is as likely as any other, however many controls it matches.
TARGETS = [
    "[data-take]",
    "[data-pass]",
    "[data-action=keep]",
    "[data-action=circle_vote], [data-action=award_vote]",
    "[data-menu], [data-opens=keep]",
    ".dialog-head button",
    "[data-opens=circle_write], [data-action=circle_write]",
]
# It taps and looks in one go, so that no view can arrive in between.
TAP = """([targets, lots]) => {
    const root = [...document.querySelectorAll(".dialog")].pop() ?? document;
    const found = targets.map((each) => [...root.querySelectorAll(`:is(${each}):enabled`)]);
    const pick = (list, lot) => list[Math.floor(lot * list.length)];
    const control = pick(pick(found.filter((each) => each.length), lots[0]) ?? [], lots[1]);
    const card = control?.closest("figure") ?? document.querySelector("figure.teller");
    const beside = card?.querySelector("blockquote")?.textContent;
    const tapped = {label: control?.textContent, beside};
    witness.sent.length = 0;
    control?.click();
    return {...tapped, sent: [...witness.sent]};
}"""
TYPE = """(text) => {
    const field = document.querySelector("[data-field=phrase]");
    if (!field || field.value) return false;
    field.value = text;
    field.dispatchEvent(new Event("input", {bubbles: true}));
    return true;
}"""
LOOK = """() => ({
    text: document.body.textContent + document.querySelector("[data-field=phrase]")?.value,
    in_common: document.querySelector(".solving, figure.teller") !== null
        && !document.querySelector(".dialog"),
    cover: document.querySelector("[data-take]") !== null,
})"""


def witnessed(context):
    with_a_clock(context)
    context.add_init_script(path=Path(__file__).with_name("witness.js"))


class SharedPhone:
    def __init__(self, devices, server, dice):
        server.rig(clock="stopped")
        self.dice, self.seen = dice, Counter()
        self.page = devices.phone("Ana", prepare=witnessed)
        opener(self.page, "join").click()
        join(self.page, "Bo")
        stop_the_clock(self.page)
        self.others, self.host = guests.joined(server, "Cai", "Dan"), guests.host(server)
        # None while it may be in anyone's hands.
        self.holder = "p2"
        # Each phrase that the room has not been shown, with its author, and every phrase's author.
        self.secrets, self.authors = {}, {}

    def put_down(self):
        """The host has moved the party on, and either guest may pick the phone up."""
        self.page.locator("[data-take]").first.wait_for()
        self.holder = None

    def fiddle(self, times):
        for _ in range(times):
            self.page.clock.run_for(self.dice.choice([450, 450, 3500]))
            self.check()
            if self.page.evaluate(TYPE, text := marked(self.dice)):
                self.secrets[text] = self.authors[text] = self.holder
            self.tap()

    def tap(self):
        tapped = self.page.evaluate(TAP, [TARGETS, [self.dice.random(), self.dice.random()]])
        self.holder = IDS.get(tapped.get("label"), self.holder)
        for command in (each for each in tapped["sent"] if each["type"] == "keep"):
            self.check_keeping(command, tapped["beside"])

    def check_keeping(self, command, beside):
        if beside is None:
            # The news of an unplayed phrase offers to keep the holder's latest.
            beside = [text for text, author in self.authors.items() if author == self.holder][-1]
        author = self.authors[beside]
        assert command["told"].endswith(f"-{author}")
        assert beside not in self.secrets or self.holder == author
        self.secrets.pop(beside, None)
        self.seen["keeps"] += 1

    def check(self):
        now = self.page.evaluate(LOOK)
        if circle := self.host.catch_up().circle:
            self.secrets.pop(circle["board"], None)
        if now["in_common"] or now["cover"]:
            self.holder = None
        for secret in filter(now["text"].__contains__, self.secrets):
            assert self.secrets[secret] == self.holder, "a secret is on screen for the other"
            self.seen["secrets"] += 1

    def play_a_circle(self, phrases):
        for guest in self.others:
            guest.catch_up().does("circle_write", phrase="sol")
        for _ in range(30):
            if self.host.catch_up().circle["phase"] == "writing":
                self.fiddle(3)
        while (circle := self.host.catch_up().circle) and circle["number"] <= phrases:
            self.secrets.pop(circle["board"], None)
            self.fiddle(5)
            self.secrets.pop((self.host.catch_up().circle or {}).get("board"), None)
            self.host.tries("circle_next")

    def close_dialogs(self):
        while self.page.locator(".dialog").count():
            self.page.locator(".dialog-head button").last.dispatch_event("click")


@pytest.mark.parametrize("seed", range(sized(1, 12)))
def test_neithers_secret_shows_for_the_other_and_a_control_acts_on_what_is_beside_it(
    devices, server, seed
):
    phone = SharedPhone(devices, server, Random(seed))
    host = phone.host.catch_up()
    for phrases in (4, 0):
        host.does("open_circle", theme="Mar")
        phone.play_a_circle(phrases)
        host.catch_up().tries("close_circle")
    phone.fiddle(25)
    phone.close_dialogs()
    host.does("podium", podium=True)
    phone.put_down()
    phone.fiddle(40)
    host.does("podium", podium=False)
    host.does("start_evening", occasion="celebration", minutes=45, honoree_name="Rosa")
    host.does("next_step", act=0, step="card")
    phone.play_a_circle(1)
    while (now := host.catch_up().view["evening"])["acts"][now["act"]] != "tribute":
        host.does("next_act", act=now["act"])
    host.does("next_step", act=now["act"], step="card")
    phone.fiddle(20)
    phone.close_dialogs()
    host.does("next_act", act=now["act"])
    phone.put_down()
    phone.fiddle(40)
    print(phone.seen)
    assert min(phone.seen[each] for each in ("keeps", "secrets")) > 0
