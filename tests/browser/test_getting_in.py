from playwright.sync_api import expect

from tests.support.browser import NAME, TV, action, confirm, field, join, scan


def test_the_bare_address_asks_for_the_code(devices, server):
    phone = devices.open(f"http://{NAME}:{server.port}")
    field(phone, "code").fill("aaaa")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("alert")).to_contain_text("no es el de esta fiesta")
    field(phone, "code").fill(server.code.lower())
    phone.keyboard.press("Enter")
    join(phone, "Ana")

    board = devices.open(f"http://{NAME}:{server.port}/tv", TV)
    field(board, "code").fill(server.code)
    board.keyboard.press("Enter")
    expect(board.locator(".crowd")).to_have_text("Ana")


def test_only_the_laptops_board_leads_to_the_desk_and_the_key_leaves_the_address_bar(
    devices, server
):
    tv, laptop = devices.board(), devices.laptop()
    expect(tv.locator("[data-qr]")).to_be_visible()
    expect(tv.locator("[data-desk]")).to_have_count(0)
    laptop.locator("[data-more]").click()
    assert laptop.url == server.info["board"]
    laptop.locator("[data-desk]").click()
    for drawer in ("more", "door"):
        laptop.locator(f'[data-drawer="{drawer}"] > summary').click()

    server.rig(interfaces=[["192.168.1.20", "wlan0"], ["10.8.0.2", "tun0"]])
    action(laptop, "address").filter(has_text="tun0").click()
    expect(tv.locator(".address")).to_contain_text("10.8.0.2")
    assert scan(tv) == [f"http://10.8.0.2:{server.port}/{server.code}"]
    assert server.host_key not in laptop.url + laptop.content()


def test_a_second_qr_code_joins_the_wifi(devices, server):
    board, desk = devices.board((1920, 1080)), devices.desk()
    field(desk, "name").fill("Casa; Peña")
    field(desk, "password").fill('a:b,"c\\d')
    field(desk, "hidden").check()
    action(desk, "wifi").click()
    expect(board.locator(".wifi")).to_be_visible()
    wifi = r"WIFI:T:WPA;S:Casa\; Peña;P:a\:b\,\"c\\d;H:true;;"
    assert sorted(scan(board)) == [wifi, server.info["join"]]


def test_the_desk_offers_an_iphones_apostrophe_and_says_where_parties_are_kept(devices, server):
    desk = devices.desk()
    field(desk, "name").fill("Ana's iPhone")
    desk.locator("[data-curl]").click()
    action(desk, "wifi").click()
    expect(devices.board().locator(".wifi")).to_contain_text("Ana’s iPhone")
    expect(desk.locator("[data-curl]")).to_have_count(0)
    expect(desk.locator("[data-folder] bdi")).to_have_text(str(server.data.resolve()))


def test_when_nobody_arrives_the_board_names_the_causes(devices):
    board = devices.board(prepare=lambda context: context.clock.install())
    expect(board.locator("[data-qr]")).to_be_visible()
    while not board.locator(".trouble").count():
        board.clock.run_for(3000)
    assert board.evaluate("performance.now()") >= 45_000
    for cause in ("datos móviles", "firewall", "administrador", "red de invitados", "cercanos"):
        expect(board.locator(".trouble")).to_contain_text(cause)
    devices.phone("Ana")
    expect(board.locator(".trouble")).to_have_count(0)


def test_a_browser_that_is_too_old_is_told_to_use_a_cable(devices):
    board = devices.board(prepare=lambda old: old.add_init_script("CSS.supports = () => false"))
    expect(board.locator("main")).to_contain_text("con un cable")


def test_the_laptops_board_says_that_a_party_was_resumed_and_offers_a_new_one(devices, server):
    tv, phone = devices.board(), devices.phone("Ana")
    laptop = devices.laptop()
    server.restart()
    expect(laptop.locator(".notice")).to_contain_text("La fiesta anterior sigue")
    for page in (tv, phone):
        expect(page.locator(".offline")).to_have_count(0)
    expect(tv.locator(".notice")).to_have_count(0)
    confirm(laptop, "new_party")
    expect(laptop.locator(".notice")).to_have_count(0)
    expect(laptop.locator(".crowd li")).to_have_count(0)
    expect(field(phone, "code")).to_be_visible()
    assert server.code not in laptop.locator(".entrance .code").inner_text()
