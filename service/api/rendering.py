"""Render a page's template in one language, with the translations that its scripts need."""

from typing import Any

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from jinja2.utils import htmlsafe_json_dumps

from languages import catalogues, choosing
from languages.catalogues.reading import Catalogue, Key
from paper.processes import can_read_photos
from service.api.assets import Assets

_LOADER = PackageLoader("service")
_TEMPLATES = Environment(loader=_LOADER, autoescape=True, undefined=StrictUndefined)


def render_page(
    name: str, tag: str, assets: Assets, has_leagues: bool, address: str | None
) -> bytes:
    catalogue = catalogues.read(tag, "screens")
    data = _for_scripts(catalogue) | {"hasLeagues": has_leagues, "address": address}
    data["readsPhotos"] = can_read_photos()
    page = _TEMPLATES.get_template(name).render(
        tag=tag,
        folder=f"assets/{assets.version}",
        files=list(assets.files),
        data=htmlsafe_json_dumps(data, lambda value: orjson.dumps(value).decode()),
        say=lambda message: catalogue.texts.get((None, message), message),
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
