from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import (
    PHONE,
    action,
    answer,
    button,
    confirm,
    field,
    guess,
    opener,
    write,
)


def tap(page, text):
    page.get_by_role("button", name=text, exact=True).click()


def test_the_host_taps_start_and_the_guests_tap_their_way_to_the_awards(devices, server):
    """Time passes only when the test says so, and the host touches nothing after Start."""
    server.rig(clock="stopped")
    board = devices.laptop()
    phones = [devices.phone(name) for name in ("Ana", "Bo", "Cai", "Dan")]
    room, finalists = guests.watcher(server), []
    for phone in phones:
        answer(phone, "album")

    def phone_of(player):
        return phones[int(player[1:]) - 1]

    def after_the_card(name):
        for page in (board, phones[0]):
            expect(page.locator("main h1, main h2").filter(has_text=name)).to_be_visible()
        server.rig(skip=20)

    def tell_both_stories(pair):
        for phone in pair:
            if phone not in finalists:
                action(phone, "keep").click()
        for phone in pair:
            action(phone, "finish").click()

    opener(board, "start_evening").click()
    tap(board, "20 min")
    field(board, "title").fill("La cena de los primos")
    expect(board.locator(".programme li")).to_contain_text(["El círculo", "Una ronda", "La final"])
    action(board, "start_evening").click()
    expect(board.locator(".heading")).to_contain_text("La cena de los primos")

    after_the_card("El círculo")
    for phone in phones[:2]:
        field(phone, "phrase").fill("mar")
        action(phone, "circle_write").click()
    for phone in phones[2:]:
        action(phone, "circle_pass").click()
    room.until(lambda view: view["circle"])
    while circle := room.until(
        lambda view: not view["circle"] or view["circle"]["phase"] == "solving"
    ).circle:
        for phone in phones:
            field(phone, "text").fill("mar")
            action(phone, "circle_guess").click()
        author = room.until(lambda view: view["circle"]["author"]).circle["author"]
        button(phone_of(author), "phone.story.told").click()
        room.until(lambda view, was=circle: (view["circle"] or {}).get("number") != was["number"])

    after_the_card("Duelos")
    for phone in phones:
        expect(phone.locator(".team")).to_contain_text("Juegas con")
        write(phone, "sol")
    first, second = (
        [phone_of(side["players"][0]) for side in table["sides"]]
        for table in room.until(
            lambda view: [t["phase"] for t in view["tables"]] == ["playing"] * 2
        ).view["tables"]
    )
    guess(first[0], "sol")
    tell_both_stories(first)
    server.rig(skip=400)
    expect(second[1].locator("h1")).to_have_text("Último intento")
    guess(second[1], "sol")
    expect(second[0].locator("main")).to_contain_text("están esperando")
    tell_both_stories(second)

    expect(board.locator(".leaders li").first).to_be_visible()
    after_the_card("La final")
    sides = room.until(lambda view: view["duel"]).duel["sides"]
    finalists = [phone_of(side["players"][0]) for side in sides]
    for phone in finalists:
        write(phone, "luna")
    expect(board.locator(".in-turn")).to_be_visible()
    guess(finalists[0], "luna")
    tell_both_stories(finalists)

    after_the_card("Los premios")
    for phone in phones:
        for question in ("divertida", "emotiva"):
            expect(phone.locator("h1")).to_contain_text(question)
            action(phone, "award_vote").first.click()
    # Two phrases of the circle and two of the final were kept by a yes, and four by a tap.
    assert room.until(lambda view: view["evening"]["awards"]).view["album"]["entries"] == 8
    phones[0].get_by_text("Ver todos los premios").click()
    expect(phones[0].locator(".awards")).to_contain_text("La historia más divertida")
    server.rig(skip=120)
    expect(board.locator(".everyone li")).to_have_text(["Ana", "Bo", "Cai", "Dan"])


def test_the_desk_starts_a_celebration_steers_it_and_finds_it_where_it_was_after_a_crash(
    devices, server
):
    server.rig(clock="stopped")
    desk, ana = devices.open(server.info["host"], PHONE), devices.phone("Ana")
    bo, _ = guests.joined(server, "Bo", "Cai")
    expect(opener(desk, "erase")).to_be_hidden()
    opener(desk, "start_evening").click()
    desk.locator('[data-option="celebration"]').click()
    action(desk, "start_evening").click()
    expect(desk.get_by_role("alert")).to_contain_text("para quién")
    field(desk, "honoree_name").fill("Rosa")
    field(desk, "title").fill("Los 80 de Rosa")
    action(desk, "start_evening").click()
    tap(desk, "Empezar ya")
    expect(ana.locator(".theme-line")).to_contain_text("Rosa")
    bo.catch_up().does("circle_write", phrase="sol")
    expect(desk.locator(".now")).to_contain_text("Falta que escriban Ana y Cai.")
    field(ana, "phrase").fill("Aquella tarde")
    before = bo.catch_up().circle["countdown"]["seconds"]
    action(desk, "add_time").click()
    bo.until(lambda view: view["circle"]["countdown"]["seconds"] == before + 60)
    action(desk, "pause").click()
    expect(ana.locator("h1")).to_have_text("En pausa")

    server.restart().rig(clock="stopped")
    tap(desk, "Seguir jugando")
    expect(field(ana, "phrase")).to_have_value("Aquella tarde")
    confirm(desk, "stop_evening")
    expect(opener(desk, "close_circle")).to_be_visible()
    for drawer in ("more", "parties"):
        desk.locator(f'[data-drawer="{drawer}"] > summary').click()
    confirm(desk, "new_party")
    expect(desk.locator('[data-drawer="parties"]')).to_contain_text("3 personas")
