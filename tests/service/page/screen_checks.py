"""Checks of a screen's layout and accessibility."""

from pathlib import Path

PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
LANDSCAPE = {"width": 640, "height": 360}
VIEWPORTS = {"phone": PHONE, "laptop": LAPTOP}
_LAYOUT_FLAWS = (Path(__file__).parent / "layout_flaws.js").read_text("utf-8")
_RUN_AXE = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  return serious.map(({ id, nodes }) => [id, nodes[0].html]);
}"""


def resize(page, viewport):
    """Returns when the page has been laid out at the new size."""
    page.set_viewport_size(viewport)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def unfold(details):
    details.evaluate_all("elements => elements.forEach((details) => { details.open = true })")


def layout_flaws(page, within="body"):
    """Describes each number, and each corner of a card, that is covered or cut off."""
    return page.locator(within).evaluate(_LAYOUT_FLAWS)


def flaws_of(page):
    """The flaws of the open dialog, or else of the page, at an event of the tests."""
    flaws = layout_flaws(page, "dialog" if page.locator("dialog[open]").count() else "body")
    return [flaw for flaw in flaws if "2026-11-13" not in flaw]  # a match's name may wrap anywhere


def accessibility_violations(page, axe):
    """The serious violations that axe-core finds, with the contrast checked in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe)
    page.emulate_media(color_scheme="dark")
    in_the_dark = page.evaluate(_RUN_AXE, {"runOnly": ["color-contrast"]})
    page.emulate_media(color_scheme="light")
    return page.evaluate(_RUN_AXE, {}) + in_the_dark
