"""The errors that the source can raise, found by reading its syntax trees."""

import ast

from tests.helpers import PACKAGES
from tests.servers import ROOT

RAISING = [package for package in PACKAGES if package != "languages"]


def nodes(*packages):
    for path in (path for package in packages for path in (ROOT / package).rglob("*.py")):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def errors_raised():
    """Yields the code and the names of the params, for each call that makes an error."""
    for call in (node for node in nodes(*RAISING) if isinstance(node, ast.Call)):
        name, params = getattr(call.func, "id", None), {word.arg for word in call.keywords}
        if name == "Objection":
            yield call.args[1].value, {key.value for given in call.args[2:] for key in given.keys}
        elif name in ("fault", "unknown") and isinstance(call.args[0], ast.Constant):
            implied = {"found", "nearest", "known"} if name == "unknown" else set()
            yield call.args[0].value, params | implied


ERRORS = dict(errors_raised())
