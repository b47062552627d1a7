"""A guest who never touches the screen."""

from playwright.sync_api import expect

from tests.support.browser import field


def press(page, control, key="Enter"):
    """Tabs to a control and presses it. Nothing here touches the mouse."""
    expect(control.first).to_be_enabled()
    for _ in range(60):
        if control.first.evaluate("(control) => control === document.activeElement"):
            return page.keyboard.press(key) if key else None
        page.keyboard.press("Tab")
    raise AssertionError("the keyboard cannot reach it")


def type_into(page, name, text):
    press(page, field(page, name), key=None)
    page.keyboard.type(text)
