"""Chromium with pages the size of a phone's, beside a window that runs on the test's thread."""

import shutil
from contextlib import contextmanager
from functools import cached_property

from playwright.sync_api import sync_playwright

from tests.real_window.desktop import require

# A list of features replaces Playwright's own, so the first two rows repeat those of its that matter here.
_FEATURES_OFF = (
    *("PaintHolding", "SuppressFullscreenFromUnfocusedView", "HttpsUpgrades", "MediaRouter"),
    *("OptimizationHints", "NetworkTimeServiceQuerying", "AimEnabled", "PreconnectToSearch"),
    # Each window would load the pages behind its address bar, which takes four times as long as the rest.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "InitialWebUI"),
    *("PreloadTopChromeWebUI", "SpareRendererForSitePerProcess"),
)
_FLAGS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    *("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"),
    *("--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
)
# The page waits out a double tap, and pauses before it tries again. Its time limits stay as they are.
_HURRY = """{
    const later = setTimeout;
    window.setTimeout = (act, wait = 0) => later(act, wait <= 1000 ? wait / 20 : wait);
}"""


@contextmanager
def chromium():
    require("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_FLAGS)
        yield browser
        browser.close()


class Handset:
    """One player's browser. Whatever waits for the page keeps the GM's window running."""

    def __init__(self, browser, gm):
        self.gm, self.errors, self.requests = gm, [], []
        size = {"width": 360, "height": 640}
        self.context = browser.new_context(viewport=size, is_mobile=True, has_touch=True)
        self.context.add_init_script(_HURRY)
        self.context.set_default_timeout(60_000)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: "Security Policy" in said.text and self.errors.append(said.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(gm.app.phones.address)

    def button(self, name, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact).first

    def sees(self, words, where="body"):
        part = self.page.locator(where)
        self.gm.run_until(lambda: words in " ".join(" ".join(part.all_text_contents()).split()))

    def sees_question(self, id):
        self.gm.run_until(self.page.locator(f"fieldset[name='{id}']:enabled").count)

    @cached_property
    def token(self):
        return self.page.evaluate("localStorage.chasemat")

    def press(self, name, exact=False):
        button = self.button(name, exact)
        self.gm.run_until(lambda: button.is_visible() and button.is_enabled())
        button.tap()

    def join(self, *names):
        for name in names:
            self.press(name, exact=True)
        self.press("Ask to join")
        self.sees("Waiting for the GM")
        self.gm.admit()
        self.sees(names[0], "#figures")
        return self

    @property
    def first_answer(self):
        """The first option, or the button that rolls."""
        if self.page.get_by_role("button", name="Tap to roll", pressed=False).count():
            self.press("Tap to roll")
        return self.page.locator("#question button:enabled").first

    def overflows(self):
        return self.page.evaluate("document.documentElement.scrollWidth > 360")
