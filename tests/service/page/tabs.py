"""A browser tab that notes its pages' errors, and can be reset for the next test."""

from unittest.mock import Mock

from tests.service.page.screen_checks import LAPTOP
from tests.service.page.waiting import DEADLINE_SECONDS

_OUR_ADDRESSES = ("http://127.0.0.1:", "http://club.test:", "blob:", "data:")
# iOS 15 lacks these, so every test runs without them.
_REMOVE_NEWER_FEATURES = """for (const [owner, names] of [
  [Array.prototype, "with toSpliced toReversed toSorted"],
  [Set.prototype, "union intersection difference isSubsetOf"],
  [Object, "groupBy"], [Map, "groupBy"], [Array, "fromAsync"], [Promise, "withResolvers try"],
  [AbortSignal, "any timeout"], [URL, "canParse parse"], [window, "requestIdleCallback"],
  [HTMLFormElement.prototype, "requestSubmit"], [HTMLInputElement.prototype, "showPicker"],
]) names.split(" ").forEach((name) => delete owner[name]);"""


class Tab:
    def __init__(self, browser, device):
        self.viewport = device.get("viewport", LAPTOP)
        self.errors = []
        self.context = browser.new_context(reduced_motion="reduce", **device)
        self.context.set_default_timeout(DEADLINE_SECONDS * 1000)
        self.context.add_init_script(_REMOVE_NEWER_FEATURES)
        self.context.on("weberror", lambda error: self.errors.append(error.error))
        self.context.on("console", self._note_policy_breach)
        self.context.on("requestfailed", self._note_other_host)
        self.page = self.context.new_page()
        # Playwright can't undo these two calls, so a tab that has had either can't be reused.
        self.page.add_init_script = Mock(wraps=self.page.add_init_script)
        self.page.clock.install = Mock(wraps=self.page.clock.install)

    def _note_policy_breach(self, message):
        if "Content Security" in message.text:
            self.errors.append(message.text)

    def _note_other_host(self, request):
        if not request.url.startswith(_OUR_ADDRESSES):
            self.errors.append(request.url)

    def can_be_reset(self):
        page = self.page
        return not (page.is_closed() or page.add_init_script.called or page.clock.install.called)

    def reset(self, server):
        """Undoes all that a test may have done, except that the HTTP cache is kept."""
        page, context = self.page, self.context
        for other_page in context.pages:
            if other_page != page:
                other_page.close()
        page.unroute_all(behavior="ignoreErrors")
        context.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        context.clear_cookies()
        page.goto(f"{server.url}/healthz")  # of the same origin, and with no script to store more
        page.evaluate("localStorage.clear(), sessionStorage.clear()")
        page.emulate_media(media="null", color_scheme="light")
        page.set_viewport_size(self.viewport)
        page.mouse.move(0, 0)
