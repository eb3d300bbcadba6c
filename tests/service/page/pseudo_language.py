"""A language in which every message is English, but written in Cyrillic letters.

Any Latin word on one of its screens has bypassed the catalogues.
"""

import re
import string

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from languages import catalogues

PSEUDO = "bg"  # it has the same plurals as English
_CYRILLIC = "абцдефгһијклмнопяэстувшхыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())


def in_pseudo(message):
    return re.sub(
        r"(\{.*?\})|[A-Za-z]+", lambda part: part[1] or part[0].translate(_LETTERS), message
    )


def write_catalogues(folder):
    (folder / PSEUDO).mkdir(parents=True)
    for domain in ("rulings", "screens", "cards"):
        catalogue = Catalog(PSEUDO, fuzzy=False)
        for message in catalogues.parse(catalogues.FOLDER / f"{domain}.pot"):
            if message.pluralizable:
                catalogue.add(message.id, [*map(in_pseudo, message.id)], context=message.context)
            elif message.id and (domain != "cards" or message.context == "game"):
                catalogue.add(message.id, in_pseudo(message.id), context=message.context)
        with (folder / PSEUDO / f"{domain}.po").open("wb") as file:
            write_po(file, catalogue)
