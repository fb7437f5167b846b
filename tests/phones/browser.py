"""Phones in real Chromium. A made-up name makes the page as insecure a context as on a LAN."""

import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.phones.club import HOST

NAME = "laptop.test"
_FLAGS = [
    f"--host-resolver-rules=MAP {NAME} {HOST}, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
]
_DOUBLE_TAP_MS = 460


@contextmanager
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if not path and sys.platform != "linux":
        pytest.skip("Chromium is not on the PATH")
    assert path, "Install Chromium, or run the tests through packaging/bootstrap.py."
    expect.set_options(timeout=15_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        browser.close()


class Handset:
    def __init__(self, browser, url, name=None, locale="en-GB", size=(360, 740)):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=1.5,
            is_mobile=True,
            has_touch=True,
            locale=locale,
        )
        self.context.add_init_script(
            "window.buzzes = 0; navigator.vibrate = () => { window.buzzes += 1 }"
        )
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", self._note_violations)
        self.page.goto(url.replace(HOST, NAME))
        if name:
            self.button(name, self.page.get_by_role("dialog")).tap()
        self.wait_until_live()

    def _note_violations(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def wait_until_live(self):
        expect(self.page.locator("body:not(.stale) h1")).to_be_visible()

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name).filter(visible=True).first

    def tap(self, name, within=None):
        """As a careful thumb does, after the time in which a tap counts as the last one's echo."""
        button = self.button(name, within)
        if button.get_attribute("data-command") is None:
            button.tap()
            return None
        self.page.wait_for_timeout(_DOUBLE_TAP_MS)
        with self.page.expect_response("**/command?*") as answer:
            button.tap()
        answer.value.finished()
        return answer.value.status

    def open_tab(self, name):
        self.page.get_by_role("navigation").get_by_role("button", name=name).tap()

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def lacks(self, text):
        expect(self.page.locator("body")).not_to_contain_text(text)

    @property
    def buzzes(self):
        return self.page.evaluate("window.buzzes")

    def faults(self):
        """What sticks out sideways, is too small for a thumb, has no name, or failed to load."""
        self.page.wait_for_function("() => [...document.images].every((each) => each.complete)")
        return self.page.evaluate(
            """() => [...document.querySelectorAll("body *")].flatMap((each) => {
                const box = each.getBoundingClientRect();
                if (!each.checkVisibility() || each.closest(".unseen")) return [];
                const isTarget = each.matches("button, summary, input");
                const faults = [
                    box.right > innerWidth + 1 && "sticks out",
                    isTarget && Math.min(box.width, box.height) < 44 && "is small",
                    isTarget && !(each.ariaLabel || each.textContent) && "has no name",
                    each.matches("img") && !each.naturalWidth && "did not load",
                ];
                return faults.filter(Boolean).map((how) => `${each.outerHTML.slice(0, 90)} ${how}`);
            })"""
        )
