"""Waits that Playwright doesn't provide. Each has a deadline."""

import time

DEADLINE_SECONDS = 30


def wait_until(page, condition):
    """Waits through Playwright, which passes on the page's requests and events only then."""
    deadline = time.monotonic() + DEADLINE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        page.wait_for_timeout(20)


def wait_for_script(page, script):
    """`page.wait_for_function` can't wait for an expression: the security policy forbids eval."""
    wait_until(page, lambda: page.evaluate(script))


class HeldRequest:
    """Holds back the page's next request for a path, as a slow network would."""

    def __init__(self, page, path):
        self.page, self.route, self.has_ended = page, None, False
        page.route(f"**/{path}*", self._hold, times=1)
        page.on("requestfinished", self._note_end)
        page.on("requestfailed", self._note_end)

    def _hold(self, route):
        self.route = route

    def _note_end(self, request):
        if self.route and request == self.route.request:
            self.has_ended = True
            self.page.remove_listener("requestfinished", self._note_end)
            self.page.remove_listener("requestfailed", self._note_end)

    def wait(self):
        """Until the page has sent the request."""
        wait_until(self.page, lambda: self.route)

    def release(self):
        """Returns when the page has had the response, or has cancelled the request."""
        self.wait()
        self.route.fulfill(response=self.route.fetch())
        wait_until(self.page, lambda: self.has_ended)
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
