"""All of Cardref's English messages: the merged `WORDING` of every module in this package."""

from dataclasses import fields
from importlib import import_module
from pkgutil import walk_packages

from languages.wording import Wording

_PARTS: list[Wording] = [
    import_module(module.name).WORDING
    for module in walk_packages(__path__, f"{__name__}.")
    if not module.ispkg
]
WORDING = Wording(
    **{
        kind.name: {key: words for part in _PARTS for key, words in vars(part)[kind.name].items()}
        for kind in fields(Wording)
    }
)
