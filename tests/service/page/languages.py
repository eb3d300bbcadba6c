"""The pages in other languages: a control by its English label, and any English that is left."""

import re

from languages import catalogues
from referee.games import GAMES
from tests import croupier

OTHERS = ["de", "ja", "zh-TW"]
_RULES = [rule for game in GAMES.values() for rule in game.house_rules]
# What is the same in every language.
_KEPT = {
    *croupier.NAMES,
    *(rule.name for rule in _RULES),
    *(choice for rule in _RULES for choice in rule.choices),
    *("Cardref", "API", "CSV", "JSON", "QR", "URL", "MiB", "Excel", "Ctrl", "Enter"),
}
_CODE = re.compile(r"[A-Za-z]|(?:(?:10|[2-9AKQJX])[SHDCX]x?)+|[A-Z]\d+")  # a card, or a cell
_ADDRESS = re.compile(r"https?://[!-~]+|[!-~]*\.(?:txt|log|csv|tsv|xlsx|ods|xls|json|zip)\b")
_WORD = re.compile(r"[0-9]*[A-Za-zÀ-ž][0-9A-Za-zÀ-ž_]*")
# Not what quotes the user's own text, nor what says that it is in another language.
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


def language_of(page):
    return page.locator("html").get_attribute("lang")


def english_left(page, *names):
    """Each text with a Latin word that is no code, and in none of the names. German can't tell."""
    if language_of(page) == "de":
        return []
    kept = _KEPT.union(*(_WORD.findall(name) for name in names))

    def has_english(text):
        words = _WORD.findall(_ADDRESS.sub(" ", text))
        return any(word not in kept and not _CODE.fullmatch(word) for word in words)

    return sorted(set(filter(has_english, page.evaluate(_TEXTS))))


def said(page, english, **values):
    """A pattern for a message of the screens in the page's language, in any context or number.

    Give a plural in its singular. A placeholder without a value matches anything.
    """
    catalogue = catalogues.read(language_of(page), "screens")
    texts = [text for (_, message), text in catalogue.texts.items() if message == english]
    for (_, message), (forms, _) in catalogue.plurals.items():
        texts += forms if message == english else ()

    def pattern(text):
        parts = re.split(r"\{(\w+)\}", text)
        parts[::2] = map(re.escape, parts[::2])
        parts[1::2] = (
            re.escape(str(values[one])) if one in values else ".+" for one in parts[1::2]
        )
        return "".join(parts)

    return re.compile("|".join(map(pattern, texts or [english])))


def control(page, english, role="button", **values):
    """The first whose whole name is that message."""
    name = re.compile(f"^(?:{said(page, english, **values).pattern})$")
    return page.get_by_role(role, name=name).first
