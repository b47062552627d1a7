"""Visits every screen around a duel, with the longest texts that it takes."""

import os
from functools import partial

from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import (
    TV,
    action,
    answer,
    confirm,
    field,
    join,
    opener,
    unfolded,
    write,
)

NAMES = ["Maximiliana Wenceslao Mª", "WWWWWWWWWWWWWWWWWWWWWWWW", "Ana"]
THEME = (
    "Las cosas más extraordinarias que nos pasaron en aquel larguísimo verano del sur, "
    "cuando nadie sabía todavía a qué iba a dedicarse ni con quién acabaría casada."
)
LONG = (
    "¿Quién dijo que mi electroencefalografistazo no sabía bailar? "
    "Aquella noche, en la cocina, nos dejó a todos mudos… ¡olé!"
)
SHORT = "Sí."


STILL = {"reduced_motion": os.environ.get("SALOME_MOTION", "reduce"), "bypass_csp": True}


def showing(name, page, selector):
    expect(page.locator(selector).first).to_be_visible()
    return name, page


def holding_each_beat(context):
    """Each moment on a screen, and any other wait of a few seconds, lasts until `nextBeat()`."""
    context.add_init_script(
        """const real = setTimeout, held = [];
        window.nextBeat = () => held.splice(0).forEach((call) => call());
        window.setTimeout = (call, ms) =>
            ms > 1250 && ms < 4000 ? -held.push(call) : real(call, ms);"""
    )


def next_beat(page, moment):
    """A moment's timer is set a frame after it is drawn, so one call could come too soon."""
    page.locator(moment).wait_for()
    page.wait_for_function("(moment) => nextBeat() ?? !document.querySelector(moment)", arg=moment)


def dialog(name, page, button):
    page.locator(button).first.click()
    yield showing(name, page, ".dialog")
    page.locator(".dialog-head button").last.click()


def tour(devices, server):
    """Yields each screen's name and page, once it is showing."""
    assert (len(NAMES[0]), len(THEME), len(LONG)) == (24, 160, 120)

    device = partial(devices.open, **STILL)
    info, host = server.info, guests.host(server)
    board = device(f"{info['board']}#{server.host_key}", size=TV, prepare=holding_each_beat)
    desk = device(info["host"], size=TV)
    phone = device(info["join"][:-4])
    yield showing("code", phone, "form")
    phone.goto(info["join"])
    action(phone, "join").click()
    yield showing("join", phone, ".problem")
    join(phone, NAMES[0])
    yield showing("lobby alone", phone, ".lesson")
    answer(phone, "album", yes=False)
    yield from dialog("faces", phone, '[data-opens="set_face"]')
    yield from dialog("rules", phone, "[data-rules]")
    yield from dialog("friend", phone, "[data-friend]")
    board.locator("[data-more]").click()
    yield from dialog("board rules", board, "[data-rules]")

    onlooker = device(info["join"])
    join(onlooker, NAMES[2])
    yield from _a_duel(server, board, phone, onlooker)

    crowd = guests.joined(server, *(f"{NAMES[number % 2][:21]} {number}" for number in range(37)))
    host.catch_up().does("wifi", name="La red de casa de los abuelos 5G", password="muy secreta")
    yield showing("board lobby", board, ".wifi")
    crowd[0].does("invite", player="p1")
    yield showing("lobby invited", phone, '[data-action="decline"]')
    stranger = device(info["join"])
    opener(stranger, "claim").click()
    action(stranger, "claim").first.click()
    yield showing("claim", stranger, ".claim-number")
    yield showing("board notice", board, ".notice")
    unfolded(desk).locator(".pick").first.click()
    field(desk, "themes").fill(THEME)
    opener(desk, "add_themes").click()
    yield showing("desk", desk, ".preview")
    yield from dialog("desk rename", desk, '[data-opens="rename"]')
    action(desk, "deny").click()

    host.catch_up().does("configure", format="tables").does("set_theme", theme=THEME)
    host.does("pair", sides=[[guest.id] for guest in crowd[:2]])
    for guest in crowd[:2]:
        guest.when_offered("write", phrase=LONG)
    yield showing("board one table", board, ".tables .playing")
    host.does("deal", size=1)
    for guest in crowd[2:]:
        guest.when_offered("write", phrase=LONG)
    yield showing("board twenty tables", board, ".tables .playing + .playing")
    host.does("pause", paused=True)
    yield showing("paused", phone, ".welcome")
    yield showing("board paused", board, ".paused")
    confirm(desk, "podium")
    yield showing("podium", phone, "ol.people")
    yield showing("board podium", board, ".podium li")


def _a_duel(server, board, phone, onlooker):
    (rival,) = guests.joined(server, NAMES[1])

    action(phone, "ready").click()
    expect(phone.locator(".patience")).to_be_visible()
    rival.when_offered("ready", ready=True)
    rival.when_offered("propose", theme=THEME)
    yield showing("theme", phone, '[data-action="accept"]')
    yield showing("board theme", board, ".heading .eyebrow")
    yield from dialog("browse", phone, "[data-browse]")
    action(phone, "accept").click()
    field(phone, "phrase").fill(LONG)
    phone.locator("[data-keys]").click()
    yield showing("writing", phone, ".falling")
    field(phone, "phrase").fill("Tenía 7 años")
    yield showing("writing digits", phone, "[data-suggestion]")
    write(phone, SHORT)
    yield showing("sealed", phone, ".fold")
    rival.when_offered("write", phrase=LONG)
    server.rig(tiles=["A", "O", "CONSONANT"])
    for _ in range(3):
        action(phone, "draw").click()
    yield showing("choose", phone, "[data-letter]")
    yield showing("board play", board, ".explained")
    phone.locator('[data-letter="N"]').click()
    opener(phone, "guess").click()
    field(phone, "text").fill("quién dijo")
    yield showing("guess", phone, ".cursor")
    field(phone, "text").fill(LONG.replace("mudos", "rudos"))
    action(phone, "guess").click()
    yield showing("board suspense", board, ".suspense")
    next_beat(board, ".suspense")
    opener(phone, "pencil").click()
    yield showing("their turn", phone, "s")
    phone.keyboard.press("Enter")
    opener(onlooker, "predict").first.click()
    field(onlooker, "text").fill(LONG)
    action(onlooker, "predict").click()
    yield showing("audience", onlooker, ".watched .soft .icon")
    yield showing("board predicting", board, ".predicting")
    rival.when_offered("guess", text="Sé")
    yield showing("near miss", phone, ".near-miss")
    server.rig(tiles=["K", "RECEIVE"])
    action(phone, "draw").click()
    rival.when_offered("draw")
    yield showing("give", phone, '[data-opens="give"]')
    opener(phone, "give").click()
    phone.locator('[data-letter="S"]').click()
    yield from dialog("menu", phone, "[data-menu]")
    yield from dialog("concede", phone, '[data-opens="concede"]')
    rival.when_offered("concede")
    yield showing("story", phone, ".teller")
    yield showing("board solved", board, ".solved")
    next_beat(board, ".solved")
    yield showing("board story", board, ".teller")
    yield showing("audience story", onlooker, ".teller")
    for teller in (1, 0):
        rival.when_offered("next_story", teller=teller)
    yield showing("board told", board, ".told")
    rival.when_offered("finish")
    action(phone, "finish").click()
    opener(onlooker, "join").click()
    join(onlooker, "Bo")
    action(onlooker, "ready").click()
    yield showing("cover", onlooker, ".cover")
