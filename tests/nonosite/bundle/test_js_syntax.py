import pytest

from nonosite.bundle.js_syntax import minified, parse
from nonosite.bundle.modules import WEB


def meaning(node):
    """The syntax tree and the text of its leaves, less comments and punctuation that only ends."""
    parts = [part for part in node.children if part.type != "comment"]
    ends_list = len(parts) > 2 and parts[-2].type == "," and parts[-3].is_named
    if ends_list:
        del parts[-2]
    return (node.type, [meaning(part) for part in parts if part.type != ";"] or node.text)


@pytest.mark.parametrize(
    "source",
    [
        "const a = `é ${b ? `one,  two // three` : `${c} + ${`d : e`}`}  f`;",
        "if (a) /b  c/.test(d); const e = /[/'`]  f/ instanceof G;",
        'const a = "`0`  b" + `c  d`;',
    ],
)
def test_literals_come_through_whole(source):
    assert len(minified(source)) < len(source)
    assert meaning(parse(minified(source))) == meaning(parse(source))


def test_only_spare_punctuation_goes():
    source = 'function f(a,) { g([a,,], [,], {b,}, ";}",); for (;;); }\n{ if (a) return; b(); }'
    assert minified(source) == 'function f(a){g([a,,],[,],{b},";}");for(;;);}\n{if(a)return;b()}'


def test_no_script_of_ours_changes_its_meaning():
    sources = {path: path.read_text("utf-8") for path in WEB.rglob("*.js")}
    assert len(sources) > 50
    for path, source in sources.items():
        assert meaning(parse(minified(source))) == meaning(parse(source)), path
