"""Steps that the browser tests of rooms share."""

import re

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name).click()


def next_button(page):
    return page.locator(".driving").get_by_role("button", name=re.compile("^Next"))


def clicker(page, key="PageDown"):
    """Press a key as an instructor does who has seen what the last press did."""
    expect(next_button(page)).to_be_enabled()
    page.keyboard.press(key)


def on_step(title, *pages):
    for page in pages:
        expect(page.locator("#step-title")).to_contain_text(title)


def vote(phone, chip):
    press(phone, f"Move chip {chip}")
    expect(phone.get_by_text(f"Your vote for {chip} is in")).to_be_visible()


def link(console, label):
    return console.get_by_label(label).input_value()
