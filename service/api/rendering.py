"""Render a page's template in one language, with the translations that its scripts need."""

from functools import cache
from typing import Any

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps

from languages import catalogues, choosing
from languages.catalogues.reading import Catalogue, Key

_LOADER = PackageLoader("service")
_TEMPLATES = Environment(loader=_LOADER, autoescape=True, undefined=StrictUndefined)


@cache
def render_page(name: str, tag: str) -> bytes:
    catalogue = catalogues.read(tag, "screens")

    def say_in(context: str | None, message: str, **values: object) -> str:
        return catalogue.texts.get((context, message), message).format(**values)

    page = _TEMPLATES.get_template(name).render(
        tag=tag,
        language=choosing.language(tag),
        catalogue=htmlsafe_json_dumps(_for_scripts(catalogue), lambda x: orjson.dumps(x).decode()),
        say=lambda message, **values: say_in(None, message, **values),
        say_in=say_in,
    )
    return page.encode()


def _for_scripts(catalogue: Catalogue) -> dict[str, Any]:
    return {
        "languages": {tag: choosing.native_name(tag) for tag in catalogues.tags()},
        "texts": {_gettext_key(key): text for key, text in catalogue.texts.items()},
        "plurals": {
            _gettext_key(key): ["".join(map(str, rule.forms)), *texts]  # the rule, then the texts
            for key, (texts, rule) in catalogue.plurals.items()
        },
    }


def _gettext_key(key: Key) -> str:
    """Join a context to its message in the way that gettext does."""
    return "\x04".join(filter(None, key))
