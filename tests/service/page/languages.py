"""Finds controls on a translated page by their English labels, and finds untranslated text."""

import re

from languages import catalogues
from referee.games import GAMES
from tests import croupier

OTHER_LANGUAGES = ["de", "ja", "zh-TW"]
_RULES = [rule for game in GAMES.values() for rule in game.house_rules]
# Words that are the same in every language.
_UNTRANSLATED = {
    *croupier.NAMES,
    *(rule.name for rule in _RULES),
    *(choice for rule in _RULES for choice in rule.choices),
    *("Cardref", "API", "CSV", "JSON", "PDF", "QR", "URL", "MiB", "Excel", "Ctrl", "Enter"),
    *("ID", "Safari"),
}
_CODE = re.compile(r"[A-Za-z]|(?:(?:10|[2-9AKQJX])[SHDCX]x?)+|[A-Z]\d+")  # a card, or a cell
_ADDRESS = re.compile(
    r"https?://[!-~]+|[!-~]*\.(?:txt|log|csv|tsv|xlsx|ods|xls|json|zip)\b", re.ASCII
)
_WORD = re.compile(r"[0-9]*[A-Za-zÀ-ž][0-9A-Za-zÀ-ž_]*")
# German uses the same alphabet, so on a German page only these words count as English.
_COMMON = {"the", "and", "of", "is", "to", "with", "for", "this", "it", "not", "has", "your", "no"}
# The page's visible texts, except for quotations of the user's log and elements with a `lang`.
_TEXTS = """() => {
  const isOurs = (node) =>
    (node.closest("select") ?? node).checkVisibility() && !node.closest("body [lang]");
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: owner, data } = walker.currentNode;
    if (isOurs(owner) && !owner.closest("textarea, #lines, .source code")) texts.push(data);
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
    is_german = language_of(page) == "de"
    untranslated = _UNTRANSLATED.union(*(_WORD.findall(name) for name in names))

    def has_english(text):
        words = set(_WORD.findall(_ADDRESS.sub(" ", text))) - untranslated
        if is_german:
            return any(word.lower() in _COMMON for word in words)
        return not all(map(_CODE.fullmatch, words))

    return sorted(set(filter(has_english, page.evaluate(_TEXTS))))


def words_cut(page):
    """The words that are broken in two, or stick out of their button, cell or panel."""
    return page.evaluate(_WORDS_CUT)


def message_pattern(page, english, **values):
    """A pattern that matches any translation of a message into the page's language.

    For a message with a plural, give the singular. A placeholder with no value matches anything.
    """
    catalogue = catalogues.read(language_of(page), "screens")
    texts = [text for (_, message), text in catalogue.texts.items() if message == english]
    for (_, message), (forms, _) in catalogue.plurals.items():
        texts += forms if message.partition("\0")[0] == english else ()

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
    with page.expect_event("load"):
        page.locator(".language").select_option(tag)
    assert language_of(page) == tag
