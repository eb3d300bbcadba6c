"""Every screen of an event: on a phone, a laptop and a projector, and in each language."""

import pytest

from tests.service.page.event import walks
from tests.service.page.languages import OTHER_LANGUAGES, english_left, switch_to
from tests.service.page.screen_checks import (
    PHONE,
    VIEWPORTS,
    accessibility_violations,
    flaws_of,
    resize,
)

pytestmark = pytest.mark.usefixtures("fonts")
PROJECTOR = {"width": 1920, "height": 1080}
# The smallest text of a slide, other than its headings, and whether anything is off the slide.
_MEASURE_SLIDE = """(slide) => {
  const parts = [...slide.querySelectorAll("li, td, tbody th, .clock, .qr")];
  const { bottom, right } = slide.getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect());
  return [
    Math.min(...parts.map((part) => parseFloat(getComputedStyle(part).fontSize))),
    boxes.some((box) => box.bottom > bottom + 1 || box.right > right + 1),
  ];
}"""


def test_nothing_is_hidden_or_inaccessible(page, axe, server):
    for screen in walks.screens(page, walks.second_round(server)):
        for name, viewport in VIEWPORTS.items():
            resize(page, viewport)
            assert (screen, name, flaws_of(page)) == (screen, name, [])
        assert (screen, accessibility_violations(page, axe)) == (screen, [])


def test_the_projector_fills_its_screen_with_large_text(page, axe, server):
    resize(page, PROJECTOR)
    for screen in walks.projector_screens(page, walks.second_round(server)):
        smallest, overflows = page.locator(".slide").evaluate(_MEASURE_SLIDE)
        assert (screen, smallest >= 48, overflows) == (screen, True, False)
        assert page.locator(".projector").bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
        assert (screen, accessibility_violations(page, axe)) == (screen, [])


@pytest.mark.parametrize("tag", OTHER_LANGUAGES)
def test_no_screen_has_english_or_anything_cut(page, server, tag):
    event = walks.second_round(server)
    resize(page, PHONE)
    page.goto(f"{server.url}/league")
    switch_to(page, tag)
    for screen in walks.screens(page, event):
        assert (screen, english_left(page, "CSV", "cardref serve --network"), flaws_of(page)) == (
            screen,
            [],
            [],
        )
    for screen in walks.projector_screens(page, event):
        assert (screen, english_left(page)) == (screen, [])
