"""Finds controls on a translated page by their English labels, and finds untranslated text."""

import re

from languages import catalogues
from tests import croupier
from tests.service.page.pseudo_language import PSEUDO, in_pseudo

OTHER_LANGUAGES = [PSEUDO, "de", "ja", "zh-TW"]
# Words that are the same in every language.
_UNTRANSLATED = {
    *croupier.NAMES,
    *("Cardref", "API", "CSV", "JSON", "PDF", "QR", "URL", "MiB", "Excel", "Ctrl", "Enter"),
    *("ID", "Safari"),
}
_CODE = re.compile(r"[A-Za-z]|(?:(?:10|[2-9AKQJX])[SHDCX]x?)+|[A-Z]\d+")  # a card, or a cell
_ADDRESS = re.compile(
    r"https?://[!-~]+|[!-~]*\.(?:txt|log|csv|tsv|xlsx|ods|xls|json|zip)\b", re.ASCII
)
_WORD = re.compile(r"[0-9]*[A-Za-zÀ-ÖØ-ž][0-9A-Za-zÀ-ž_]*")  # × lies between Ö and Ø
# The page's visible texts, except for quotations of the user's log and elements with a `lang`.
_TEXTS = """(logs) => {
  const isOurs = (node) =>
    (node.closest("select") ?? node).checkVisibility() && !node.closest("body [lang]");
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    if (isOurs(owner) && !owner.closest(logs)) texts.push(data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"]) {
    const nodes = [...document.body.querySelectorAll(`[${name}]`)].filter(isOurs);
    texts.push(...nodes.map((node) => node.getAttribute(name)));
  }
  return texts;
}"""

# Names and the user's own text may be of any length, so they may break.
_WORDS_CUT = """() => {
  const cut = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    const isExempt = owner.closest("textarea, #lines, option, svg, bdi, code, pre");
    if (isExempt || !owner.checkVisibility()) continue;
    const edge = owner.closest("button, th, td, .who, .panel, body").getBoundingClientRect();
    for (const word of data.matchAll(/[A-Za-zÀ-ž]+|\\p{L}/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const [box, ...more] = range.getClientRects();
      const sticksOut = box.left < edge.left - 1 || box.right > edge.right + 1;
      if (sticksOut || more.some(({ top }) => top !== box.top)) cut.push(`${word[0]} in “${data}”`);
    }
  }
  return cut;
}"""


def language_of(page):
    return page.locator("html").get_attribute("lang")


def english_left(page, *names):
    """The texts on the page that have an English word. Words in `names` don't count."""
    if language_of(page) == "de":
        return []  # it has the same alphabet, so the pseudo-language stands in for it
    untranslated = _UNTRANSLATED.union(*(_WORD.findall(name) for name in names))

    def has_english(text):
        words = set(_WORD.findall(_ADDRESS.sub(" ", text))) - untranslated
        return not all(map(_CODE.fullmatch, words))

    # The pseudo-language has no keywords for logs, so its help and its grid have English ones.
    logs = "textarea, #lines, .source code, samp" + (
        ", pre, #grid small" if language_of(page) == PSEUDO else ""
    )
    return sorted(set(filter(has_english, page.evaluate(_TEXTS, logs))))


def words_cut(page):
    """The words that are broken in two, or stick out of their button, cell or panel."""
    return page.evaluate(_WORDS_CUT)


def message_pattern(page, english, **values):
    """A pattern that matches any translation of a message into the page's language.

    For a message with a plural, give the singular. A placeholder with no value matches anything.
    """
    is_pseudo = language_of(page) == PSEUDO  # only the server has its catalogue
    catalogue = catalogues.read("de" if is_pseudo else language_of(page), "screens")
    texts = [
        in_pseudo(message) if is_pseudo else text
        for (_, message), text in catalogue.texts.items()
        if message == english
    ]
    for (_, message), (forms, _) in catalogue.plurals.items():
        if (originals := message.split("\0"))[0] == english:
            texts += map(in_pseudo, originals) if is_pseudo else forms

    def pattern(text):
        parts = re.split(r"\{(\w+)\}", text)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = (
            re.escape(str(values[name])) if name in values else ".+" for name in parts[1::2]
        )
        return "".join(parts)

    return re.compile("|".join(map(pattern, texts or [english])))


def control(page, english, role="button", **values):
    """The first control whose whole name is the translation of this message."""
    name = re.compile(f"^(?:{message_pattern(page, english, **values).pattern})$")
    return page.get_by_role(role, name=name).first


def press(page, english, role="button", **values):
    control(page, english, role, **values).click()


def switch_to(page, tag):
    page.locator("#busy").wait_for(state="detached")  # or the page would ask first
    with page.expect_event("load"):
        page.locator(".language").select_option(tag)
    assert language_of(page) == tag


def upload(page, english, **files):
    """Chooses files through a button. The keyword `a_csv` gives the file a.csv."""
    with page.expect_file_chooser() as chooser:
        press(page, english)
    named = [(name.replace("_", "."), content) for name, content in files.items()]
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": c} for n, c in named])
