"""A host prepares alone, in a real browser."""

from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import TV, action, answer, field, opener, plan_of, turn_to, words
from tests.support.server import a_week_later, wait_until

MARKUP = "<b>Rosa</b> {{7*7}}"
IN_THE_CIRCLE = words("plan.sent.in_the_circle.one")


def saved(server):
    return guests.host(server).ask("plan", {})["plan"] or {}


def send_in(page, name, phrase):
    turn_to(page, "sent_in").locator("[data-add-sent]").click()
    field(page.locator(".sent-in"), "name").fill(name)
    field(page, "phrase").fill(phrase)


def test_a_celebration_is_planned_alone_and_played_a_week_later_with_one_tap(devices, server):
    desk = plan_of(devices.open(server.info["host"], TV))
    desk.locator('[data-option="celebration"]').click()
    field(desk, "honoree_name").fill("Rosa")
    expect(desk.locator(".programme")).to_contain_text(words("plan.act.tribute"))
    field(turn_to(desk, "themes").locator(".plan"), "themes").first.fill("La cocina de Rosa")
    field(turn_to(desk, "book"), "dedication").fill(MARKUP)
    send_in(desk, "Tía Luz", "Tenía 7 años")
    desk.locator("[data-suggestion]").first.click()
    field(desk, "note").fill("Fue en agosto, <i>creo</i>.")
    field(desk, "kept").click()
    expect(desk.locator("[data-room-for]")).to_contain_text(IN_THE_CIRCLE)
    wait_until(lambda: [each["kept"] for each in saved(server).get("sent_in", ())] == [True])
    desk.close()

    code = server.code
    a_week_later(server).rig(clock="stopped")
    board = devices.laptop()
    rosa, ana = devices.phone("Rosa"), devices.phone("Ana")
    others = guests.joined(server, "Bo", "Cai", "Dan")
    expect(ana.locator("[data-expected]")).to_be_visible()
    assert (server.code != code, action(ana, "ready").count()) == (True, 0)
    action(board, "start_evening").click()
    room = guests.host(server).until(lambda view: view["evening"])
    server.rig(skip=20)
    expect(ana.locator(".theme-line")).to_contain_text("La cocina de Rosa")
    expect(rosa.locator(".theme-line")).to_contain_text(words("circle.own_words"))
    for phone, phrase in ((ana, "El flan"), (rosa, "Gracias")):
        answer(phone, "album")
        field(phone, "phrase").fill(phrase)
        action(phone, "circle_write").click()
    # With loaded dice the earliest author comes first, and a sender is the latest.
    for guest in others:
        guest.catch_up().does("circle_write", phrase="sol")
    room.until(lambda view: view["circle"] and view["circle"]["number"])
    # The next lot is rigged to fall on the sender, while there are enough left for a vote.
    sender = room.view["party"]["players"][-1]["id"]
    server.rig(tiles=[sender])
    while room.catch_up().circle["number"] == 1:
        room.does("circle_next")

    expect(ana.locator("main")).to_contain_text("Frase 2")
    field(ana, "text").fill("Tenía siete años")
    action(ana, "circle_guess").click()
    action(ana, "circle_vote").filter(has_text="Tía Luz").click()
    room.until(lambda view: view["circle"]["done"])
    while room.circle["phase"] != "story":
        room.does("circle_next")
    expect(board.locator(".story")).to_contain_text("Fue en agosto, <i>creo</i>.")
    expect(ana.locator(".told")).to_contain_text("Tenía siete años")
    expect(ana.locator(".gain")).to_have_count(0)
    action(ana, "circle_next").click()

    room.until(lambda view: view["circle"]["number"] == 3)
    while (now := room.catch_up().view["evening"])["acts"][now["act"]] != "tribute":
        room.does("next_act", act=now["act"])
    server.rig(skip=25)
    expect(board.locator(".last-word")).to_contain_text(words("tribute.word", name="Rosa"))
    expect(action(ana, "end_word")).to_have_count(0)
    action(rosa, "end_word").click()
    toast = words("tribute.toast", name="Rosa")
    expect(board.locator(".toast section")).to_contain_text(toast + MARKUP)
    assert board.locator("[data-qr], .score").count() == 0
    action(ana, "raise_glass").click()
    expect(board.locator(".toast li:has(.icon)")).to_have_text(["Ana"])


def test_what_is_past_a_limit_is_named_holds_up_nothing_else_and_outlives_a_reload(devices, server):
    desk = plan_of(devices.open(server.info["host"]), "book")
    field(desk, "dedication").fill("a" * 281)
    field(turn_to(desk, "themes"), "minutes").fill("500")
    field(turn_to(desk, "occasion"), "title").fill("Los 70")
    send_in(desk, "Tía Luz", "El barco")
    field(desk, "note").fill("b" * 601)
    for is_reloaded in (False, True):
        if is_reloaded:
            desk.reload()
            plan_of(desk)
        expect(desk.locator(".parts mark")).to_have_text(["1", "!", "!"])
        for part, limit in (("themes", "180"), ("sent_in", "600"), ("book", "280")):
            expect(turn_to(desk, part).get_by_role("alert")).to_contain_text(limit)
        assert (saved(server)["title"], saved(server)["dedication"]) == ("Los 70", None)
    expect(field(desk, "dedication")).to_have_value("a" * 281)
    expect(field(turn_to(desk, "sent_in"), "note")).to_have_value("b" * 601)
    guests.joined(server, "Ana", "Bo", "Cai")
    opener(turn_to(desk, "occasion").locator(".dialog"), "start_evening").click()
    expect(desk.get_by_role("alert").first).to_have_text(words("plan.held_up"))
    desk.locator("[data-drop-unsaved]").click()
    expect(field(turn_to(desk, "book"), "dedication")).to_have_value("")
    field(turn_to(desk, "sent_in"), "note").fill("b" * 70_000)
    expect(desk.get_by_role("alert").last).to_contain_text("demasiado texto")


def test_themes_are_swapped_ordered_and_taken_from_the_hosts_list(devices, server):
    guests.host(server).does("add_themes", themes=[{"title": "Uno"}, {"title": "Dos"}])
    desk = plan_of(devices.open(server.info["host"], TV), "themes")
    themes = field(desk.locator(".plan"), "themes")
    expect(themes.first).to_have_value("Uno")
    third = themes.nth(2).input_value()
    desk.locator(".plan select").select_option("Dos")
    expect(themes.nth(1)).to_have_value("Uno")
    desk.locator('[data-theme-tool="up"]').nth(1).click()
    wait_until(lambda: saved(server)["themes"][:3] == ["Dos", third, "Uno"])
    desk.locator('[data-theme-tool="swap"]').first.click()
    wait_until(lambda: saved(server)["themes"][0] != "Dos")
    assert saved(server)["themes"][1:3] == [third, "Uno"]


def test_two_screens_on_one_plan_undo_nothing_of_each_other(devices, server):
    laptop = plan_of(devices.open(server.info["host"], TV))
    phone = plan_of(devices.open(server.info["host"]), "sent_in")
    send_in(laptop, "Tía Luz", "Felices 80")
    expect(phone.locator("[data-unfinished]")).to_be_visible()
    phone.locator(".sent-in button").click()
    field(laptop, "note").press_sequentially("Fue en")
    field(phone, "voice").set_input_files(
        {"name": "nota.mp3", "mimeType": "audio/mpeg", "buffer": photos.MP3}
    )
    expect(laptop.locator(".sent-in audio")).to_have_count(1)
    expect(field(laptop, "note")).to_be_focused()
    laptop.keyboard.type(" agosto")
    field(laptop, "phrase").fill("El barco")
    for page in (laptop, phone):
        for name, text in (("note", "Fue en agosto"), ("phrase", "El barco")):
            expect(field(page, name)).to_have_value(text)
    field(turn_to(phone, "occasion"), "title").fill("Los 80")
    expect(field(turn_to(laptop, "occasion"), "title")).to_have_value("Los 80")
    field(turn_to(laptop, "book"), "dedication").fill("Para ti")
    turn_to(phone, "book")
    expect(field(phone, "dedication")).to_have_value("Para ti")
    # The laptop's caret is still in the dedication, which follows the phone all the same.
    field(phone, "dedication").fill("Para ti, Rosa")
    expect(field(laptop, "dedication")).to_have_value("Para ti, Rosa")
    (entry,) = saved(server)["sent_in"]
    assert (entry["note"], entry["voice"] is not None) == ("Fue en agosto", True)


def test_the_guest_of_honour_who_is_picked_at_the_desk_is_the_one_that_the_board_starts(
    devices, server
):
    host = guests.host(server).does(
        "plan_evening", occasion="celebration", minutes=45, honoree_name="Abuela Rosa"
    )
    _, rosa, _ = guests.joined(server, "Ana", "Rosa", "Bo")
    desk, board = devices.open(server.info["host"]), devices.laptop()
    field(desk, "honoree").select_option(label="Rosa")
    expect(field(board, "honoree")).to_have_value(rosa.id)
    action(board, "start_evening").click()
    assert host.until(lambda view: view["evening"]).view["evening"]["honoree"] == rosa.id


def test_it_is_not_called_saved_while_the_server_is_down_and_is_saved_once_it_is_back(
    devices, server
):
    desk = plan_of(devices.open(server.info["host"], TV))
    field(desk, "title").fill("Los 70")
    expect(desk.locator('[data-saved="yes"]')).to_be_visible()
    server.kill()
    field(turn_to(desk, "book"), "dedication").fill("Para ti")
    expect(desk.locator('[data-saved="offline"]')).to_be_visible()
    server.start()
    expect(desk.locator('[data-saved="yes"]')).to_be_visible()
    assert saved(server)["dedication"] == "Para ti"


def test_start_names_a_phrase_that_cannot_be_played_and_asks(devices, server):
    desk = plan_of(devices.open(server.info["host"], TV))
    send_in(desk, "Tía Luz", "Felices 80")
    desk.keyboard.press("Escape")
    guests.joined(server, "Ana", "Bo", "Cai")
    opener(desk, "start_evening").click()
    expect(desk.locator("[data-unfinished]")).to_contain_text("Tía Luz")
    action(desk, "start_evening").click()
    host = guests.host(server).until(lambda view: view["evening"])
    assert host.ask("plan", {})["unfinished"][0]["phrase"] == "Felices 80"


def test_a_phrase_that_was_left_open_goes_with_a_plan_that_is_discarded(devices, server):
    desk = plan_of(devices.open(server.info["host"], TV))
    send_in(desk, "Tía Luz", "El barco")
    expect(desk.locator("[data-room-for]")).to_contain_text(IN_THE_CIRCLE)
    desk.keyboard.press("Escape")
    guests.host(server).does("forget_plan")
    expect(opener(desk, "plan_evening")).to_have_text(words("plan.open"))
    expect(plan_of(desk, "sent_in").locator("[data-add-sent]")).to_be_visible()
    expect(desk.locator(".sent-in")).to_have_count(0)
