from pathlib import Path

from playwright.sync_api import expect

from party.paper import kit
from tests.support.browser import action, field, opener, pair, write


def test_a_file_uploaded_at_the_desk_gives_a_phone_a_theme_to_play(devices):
    desk, board = devices.desk(), devices.board()
    content = "tema;pregunta\nLa boda de <b>Íñigo</b>;¿Quién lloró?\n".encode("utf-16")
    file = {"name": "temas.csv", "mimeType": "text/csv", "buffer": content}
    field(desk, "themes_file").set_input_files(file)
    expect(desk.locator(".preview li")).to_have_text("La boda de <b>Íñigo</b> ¿Quién lloró?")
    action(desk, "add_themes").click()
    expect(action(desk, "packs").last).to_have_text("De la casa · 1")

    ana, bo = devices.phone("Ana"), devices.phone("Bo")
    pair(ana, bo)
    opener(ana, "propose").filter(has_text="La boda").click()
    action(ana, "propose").click()
    action(bo, "accept").click()
    for phone in (ana, bo):
        write(phone, "sí quiero")
    expect(action(ana, "draw")).to_be_visible()
    expect(board.locator(".heading")).to_contain_text("La boda de <b>Íñigo</b>")


def test_pasted_text_that_cannot_be_read_names_the_line_and_stays(devices):
    desk, text = devices.desk(), "Viajes\n" + "x" * 81
    field(desk, "themes").fill(text)
    opener(desk, "add_themes").click()
    expect(desk.get_by_role("alert")).to_contain_text("Línea 2")
    expect(field(desk, "themes")).to_have_value(text)


def test_players_shuffle_and_browse_the_packs_that_the_host_picked(devices):
    desk, ana, bo = devices.desk(), devices.phone("Ana"), devices.phone("Bo")
    friends = action(desk, "packs").filter(has_text="Amistades")
    friends.click()
    expect(friends).to_have_attribute("aria-pressed", "false")
    pair(ana, bo)
    first = opener(bo, "propose").first.inner_text()
    action(ana, "shuffle").click()
    expect(opener(bo, "propose").first).not_to_have_text(first)
    ana.locator("[data-browse]").click()
    expect(ana.locator("summary")).to_have_text(["Familia", "Música y cine"])
    ana.get_by_role("dialog").get_by_text("Historias de la infancia").click()
    expect(field(ana, "theme")).to_have_value("Historias de la infancia")


def test_the_desk_links_to_the_printable_game(devices):
    desk = devices.desk()
    with desk.expect_download() as download:
        desk.get_by_text("PDF tamaño carta").click()
    assert Path(download.value.path()).read_bytes() == kit("es", "letter")
