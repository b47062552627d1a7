from playwright.sync_api import expect

from tests.support.browser import action, field, tap_to_the_story, write


def test_a_lone_player_taps_once_and_plays_the_computer_to_its_tale(devices):
    ana = devices.phone("Ana")
    action(ana, "challenge").filter(has_text="Difícil").click()
    expect(action(ana, "accept")).to_be_visible()
    for remark in ("no tengo ninguna frase", "mi frase no es de este tema"):
        field(ana, "theme").fill("Mi tía Remedios")
        action(ana, "propose").click()
        expect(ana.locator(".remark")).to_contain_text(remark)
    write(ana, "La casa")
    tap_to_the_story([ana])
    if not ana.locator(".tale").count():
        action(ana, "next_story").first.click()
    expect(ana.locator(".tale")).to_contain_text("inventada")
    action(ana, "finish").click()
    expect(action(ana, "ready")).to_be_visible()
