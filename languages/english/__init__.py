"""All of Cardref's English messages: the merged `WORDING` of every module in this package."""

from dataclasses import fields
from importlib import import_module
from pkgutil import walk_packages

from languages.wording import Wording

_WORDINGS: list[Wording] = [
    import_module(module.name).WORDING
    for module in walk_packages(__path__, f"{__name__}.")
    if not module.ispkg
]
WORDING = Wording(
    **{
        section: {key: text for part in _WORDINGS for key, text in vars(part)[section].items()}
        for section in (field.name for field in fields(Wording))
    }
)
