"""Rules for how the tests themselves are laid out."""

import ast

from tests.servers import ROOT


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield from (f"{getattr(node, 'module', '')}.{alias.name}" for alias in node.names)


def test_nothing_imports_a_test_file():
    """Shared data and functions go in a helper module, such as tests/samples.py."""
    paths = [*ROOT.glob("tests/**/*.py"), *ROOT.glob("benchmarks/*.py")]
    offences = [
        f"{path.relative_to(ROOT)} imports {name}"
        for path in paths
        for name in imported_names(path)
        if ".test_" in f".{name}"
    ]
    assert not offences, "\n".join(offences)
