"""Read a page of the docs, or the code blocks in it."""

import re

from tests.servers import ROOT


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"^```(?:{language})\n(.*?)^```", page(name), re.DOTALL | re.MULTILINE)
