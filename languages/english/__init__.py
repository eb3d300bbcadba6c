"""Cardref's English: the `WORDING` of every file in this folder and in `games/`, together."""

from importlib import import_module
from pkgutil import walk_packages

from languages.wording import Wording

_PARTS: list[Wording] = [
    import_module(module.name).WORDING
    for module in walk_packages(__path__, f"{__name__}.")
    if not module.ispkg
]
ENGLISH = Wording(
    facts={fact: words for part in _PARTS for fact, words in part.facts.items()},
    meanings={code: words for part in _PARTS for code, words in part.meanings.items()},
    rules={rule: words for part in _PARTS for rule, words in part.rules.items()},
    errors={code: words for part in _PARTS for code, words in part.errors.items()},
    options={name: words for part in _PARTS for name, words in part.options.items()},
    asks={name: words for part in _PARTS for name, words in part.asks.items()},
    how_to_play={slug: words for part in _PARTS for slug, words in part.how_to_play.items()},
)
