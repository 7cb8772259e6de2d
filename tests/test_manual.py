"""The examples in the manual, the README and the docstrings run, and print what they say."""

import doctest
import re
import shlex
from importlib import import_module
from pkgutil import walk_packages

import pytest

import nonocore
from sites import REPOSITORY, nono

FENCE = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs/manual").glob("*.md"))]
RUNNABLE = [page for page in PAGES if re.search("```(console|pycon)", page.read_text("utf-8"))]


@pytest.mark.parametrize("page", RUNNABLE, ids=lambda page: page.name)
def test_a_pages_examples(page, tmp_path):
    """A titled block is a file. `console` and `pycon` blocks run, in order, beside those files."""
    names = {}
    for language, title, body in FENCE.findall(page.read_text("utf-8")):
        if title:
            (tmp_path / title).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title).write_text(body, "utf-8")
        elif language == "pycon":
            example = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs
        elif language == "console":
            for session in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, expected = session.partition("\n")
                program, *arguments = shlex.split(command)
                assert program == "nono"
                result = nono(*arguments, cwd=tmp_path)
                assert result.returncode == (2 if "Error:" in expected else 0), result.stderr
                printed = (result.stdout or result.stderr).strip()
                matches = doctest.OutputChecker().check_output
                assert matches(expected.strip(), printed, doctest.ELLIPSIS), printed


def test_the_docstrings_examples():
    modules = [import_module(m.name) for m in walk_packages(nonocore.__path__, "nonocore.")]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0
