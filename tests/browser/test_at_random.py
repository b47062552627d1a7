"""Two phones and a desk tap and type at random, while other guests change the screen under them.

The pages' clocks move only when the test says so, so "just appeared" does not depend on its speed.
"""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from tests.support import guests
from tests.support.browser import PHONE, stop_the_clock, with_a_clock
from tests.support.random_commands import marked
from tests.support.size import sized

DOUBLE_TAP_MS = 350
# What is aimed at, and how often. Whatever slides into its place gets the tap instead.
TARGETS = {
    "phone": {
        "[data-action], [data-opens=predict], [data-opens=guess], [data-opens=give]": 1,
        "[data-opens=pencil]": 0.3,
        ".dock .primary, [data-action=accept], [data-signal], .dialog button": 3,
    },
    "desk": {
        "[data-action=deal], [data-action=configure], [data-action=pause]": 1,
        "[data-opens=end_round], [data-opens=end_stories], .dialog button": 1,
    },
}
AIM = """([selector, lot]) => {
    const root = document.querySelector(".dialog") ?? document;
    const controls = Array.from(root.querySelectorAll(selector));
    const control = controls[Math.floor(lot * controls.length)];
    control?.scrollIntoView({block: "center"});
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# The draft that a field holds is named by its duel, its place and the phrase that it started from.
FIELDS = """() => Array.from(
    document.querySelectorAll("[data-field=phrase], [data-field=text]"),
    (field) => {
        const {duel, stage, me} = witness.view;
        const watched = field.closest(".watched")?.className;
        const of = watched ? (stage ?? duel).id : duel.id;
        return [field, [of, field.dataset.field, watched, watched ? null : me.typed].join()];
    })"""
LOOK = f"""() => ({{
    view: witness.view,
    text: document.body.textContent.toUpperCase(),
    drafts: ({FIELDS})().map(([field, name]) => [name, field.value]),
    sent: witness.sent.splice(0),
    taps: witness.taps.splice(0),
}})"""
TYPE = f"""([lot, text]) => {{
    const fields = ({FIELDS})();
    const [field, name] = fields[Math.floor(lot * fields.length)] ?? [];
    if (!field) return null;
    field.value = text;
    field.dispatchEvent(new Event("input", {{bubbles: true}}));
    return name;
}}"""


def witnessed(context):
    with_a_clock(context)
    context.add_init_script(path=Path(__file__).with_name("witness.js"))


class Party:
    def __init__(self, devices, server, dice):
        self.dice, self.seen = dice, Counter()
        self.phones = [devices.phone(name, prepare=witnessed) for name in ("Ana", "Bo")]
        self.desk, self.board = (
            devices.desk(PHONE, prepare=witnessed),
            devices.board(prepare=witnessed),
        )
        self.pages = [*self.phones, self.desk, self.board]
        self.others = guests.joined(server, "Cai", "Dan", "Eva", "Flor")
        self.host = guests.host(server).does("set_theme", theme="Mar").does("deal", size=1)
        self.drafts = {page: {} for page in self.pages}
        # Each secret's duel and author, and the duels that were begun at tables.
        self.secrets, self.private, self.hosts_view = {}, set(), {}
        for page in self.pages:
            page.wait_for_function("() => witness.view.party")
            stop_the_clock(page)
            page.evaluate("witness.taps.splice(0)")

    def secret(self, duel, author):
        text = marked(self.dice)
        self.secrets[text] = duel, author
        return text

    def someone_else_acts(self):
        guest = self.dice.choice(self.others).catch_up()
        duel, me = guest.duel or {}, guest.view["me"]
        fields = {"letter": me["letters"][:1], "teller": duel.get("teller") or 0, "ready": True}
        wishes = [
            "ready",
            "draw",
            "draw",
            "draw",
            "choose",
            "give",
            "next_story",
            "finish",
            "begin",
        ]
        if guest.can("write") and not me["phrase"]:
            guest.tries("write", phrase=self.secret(duel["id"], guest.id))
        elif self.dice.random() < 0.08:
            guest.tries("concede")
        elif offered := list(filter(guest.can, wishes)):
            guest.tries(self.dice.choice(offered), **fields)
        if self.dice.random() < 0.15:
            self.host.tries("pause", paused=self.dice.random() < 0.2)

    def someone_types(self, page):
        text = marked(self.dice)
        if name := page.evaluate(TYPE, [self.dice.random(), text]):
            self.drafts[page][name] = text
            if ",phrase," in name:
                self.secrets[text] = name.split(",")[0], f"p{self.phones.index(page) + 1}"
            if self.dice.random() < 0.5:
                self.host.does("pause", paused=True).does("pause", paused=False)

    def someone_taps(self, page):
        targets = TARGETS["desk" if page is self.desk else "phone"]
        (selector,) = self.dice.choices(list(targets), targets.values())
        place = page.evaluate(AIM, [selector, self.dice.random()])
        for _ in range(self.dice.choice([1, 2, 2, 3]) if place else 0):
            self.someone_else_acts()
            page.clock.run_for(self.dice.choice([60, 150, 330]))
            page.mouse.click(*place)

    def note_the_tables(self):
        for packet in self.host.catch_up().heard:
            if packet.startswith('42["view"'):
                view = self.hosts_view = self.hosts_view | json.loads(packet[2:])[1]
                if view["party"]["format"] == "tables" and '"desk"' in packet:
                    early = (d for d in view["desk"]["duels"] if d["phase"] in ("theme", "writing"))
                    self.private |= {duel["id"] for duel in early}
        self.host.heard.clear()

    def may_see(self, view, secret):
        duel_id, author = self.secrets[secret]
        me = view["me"]["id"]
        duel = next((d for d in (view["duel"], view["stage"]) if d and d["id"] == duel_id), None)
        if not duel:
            return False
        mine = [side["players"] for side in duel["sides"] if me in side["players"]]
        if duel["phase"] == "writing":
            return me == author or (bool(mine) and author in mine[0])
        public = duel_id not in self.private or all(side["shared"] for side in duel["sides"])
        uncovered = any(set(secret) <= set(side["tried"]) for side in duel["sides"])
        return (mine or public) and (duel["phase"] == "story" or uncovered)

    def check(self, page):
        now, drafts = page.evaluate(LOOK), self.drafts[page]
        for type, age in now["taps"]:
            assert age >= DOUBLE_TAP_MS, f"{type} took a tap {age} ms after it appeared"
            self.seen["taps"] += 1
        # A draft that was sent may be gone.
        if any(command["type"] in ("write", "guess", "predict") for command in now["sent"]):
            drafts.clear()
        for name, text in now["drafts"]:
            assert drafts.get(name, text) == text, f"the draft {name} was lost"
            self.seen["drafts"] += name in drafts
        for secret in filter(now["text"].__contains__, self.secrets):
            assert self.may_see(now["view"], secret), f"{self.secrets[secret]} is on a screen"
            self.seen["secrets"] += 1


@pytest.mark.parametrize("seed", range(sized(1, 12)))
def test_no_stray_tap_acts_no_draft_is_lost_and_no_secret_shows(devices, server, seed):
    dice = Random(seed)
    party = Party(devices, server, dice)
    for _ in range(250):
        page = dice.choices(party.pages, [5, 5, 1, 0])[0]
        page.clock.run_for(dice.choice([0, 450, 1500]))
        if page is not party.desk and dice.random() < 0.35:
            party.someone_types(page)
        else:
            party.someone_taps(page)
        party.note_the_tables()
        for each in party.pages:
            party.check(each)
    print(party.seen)
    assert min(party.seen[each] for each in ("taps", "drafts", "secrets")) > 0
