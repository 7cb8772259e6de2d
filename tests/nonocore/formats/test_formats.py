import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonocore import Puzzle
from nonocore.formats import FORMATS, MAX_BYTES, Document, read, write
from nonocore.model.errors import InvalidInput
from nonosite.puzzles.file_bytes import as_text

PICTURE = ["#.#", "#.."]
PUZZLE = Puzzle.from_picture(PICTURE)
NON = "width 3\nheight 2\nrows\n1,1\n1\n\ncolumns\n2\n0\n1\n"
XML = """<puzzleset><puzzle type="grid" defaultcolor="black">
<clues type="columns"><line><count>2</count></line><line/><line><count>1</count></line></clues>
<clues type="rows"><line><count>1</count><count>1</count></line><line><count>1</count></line>
</clues></puzzle></puzzleset>
"""
CLEAN = {
    "non": NON,
    "xml": XML,
    "tatham": "3x2:2//1/1.1/1\n",
    "nin": "3 2\n1 1\n1\n2\n0\n1\n",
    "puzzlink": "https://puzz.link/p?nonogram/3/2/2g1111g\n",
    "text": "#.#\n#..\n",
}
SAVED = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "upper case": lambda text: text.upper().encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: ("  " + text.replace("\n", "\n  ")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


def one(text):
    (document,) = read(text)
    return document


def pictures(longest):
    def rows(width):
        return st.lists(st.text("#.", min_size=width, max_size=width), min_size=1, max_size=longest)

    return st.integers(1, longest).flatmap(rows)


@pytest.mark.parametrize("name", CLEAN)
@pytest.mark.parametrize("saved", SAVED)
def test_files_as_people_save_them(name, saved):
    assert [document.puzzle for document in read(as_text(SAVED[saved](CLEAN[name])))] == [PUZZLE]


@pytest.mark.parametrize(
    "text",
    [
        NON.replace("1,1", "1 1"),
        NON.replace("1,1", "1, 1,"),
        NON.replace("\n0\n", "\n\n"),
        "height: 2\nwidth = 3\n# note\nodd key\ncolumns\n2\n\n1\n\nrows\n1;1\n1",
        "rows\n1 1\n1\ncolumns\n2\n0\n1",
        'width 3\nheight 2\ngoal "101100"',
        "3,2\n1,1\n1,\n2,\n0,\n1,",
        "3 2\n1 1\n1\n2\n\n1\n\n",
        "3 x 2: 2 / 0 / 1 / 1,1 / 1",
        "3x2:2//1/1 1/1,Cd",
        "https://example.org/play/#3x2%3A2%2F%2F1/1.1/1",
        "[InternetShortcut]\nURL=http://pzv.jp/p.html?nonogram/3/2/2g1111g/",
        '<?xml version="1.0"?>\n<!DOCTYPE pbn SYSTEM "pbn-0.3.dtd">\n' + XML,
        "<puzzle><solution><image>|X.X|\n|X..|</image></solution></puzzle>",
        "X.X\nX..",
        "1,0,1\n1,0,0",
        "sep=;\n1.0;0.0;1.0\n1;;0",
        "```text\n#.#\n#..\n```",
        "# . #\n# . .",
        "# #\n#",
        "x,,x\nx,,",
        "x\t\tx\nx\t\t",
        "■□■\n■□□",
    ],
)
def test_other_spellings(text):
    assert one(text).puzzle == PUZZLE


def test_a_narrow_picture_of_digits_is_not_nin():
    assert one("1 1\n0 1\n1 0").picture == ["##", ".#", "#."]


def test_puzzlink_stores_the_last_run_first():
    document = Document(Puzzle.from_picture(["#.##"]))
    assert write(document, "puzzlink") == "https://puzz.link/p?nonogram/4/1/1g1121\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_credits(encoding):
    non = 'title "Café "Œil" R&D"\nby Zoë\ncopyright "&copy; 2020"\nlicense CC0\n' + NON
    tags = "<title>Café &quot;Œil&quot; R&D</title><author>Zoë</author>"
    xml = XML.replace("<puzzleset>", "<puzzleset><copyright>&copy; 2020</copyright>")
    for text in (non, xml.replace("\n", tags, 1)):
        (found,) = read(as_text(text.encode(encoding)))
        assert (found.title, found.author, found.copyright) == ('Café "Œil" R&D', "Zoë", "© 2020")


def test_a_licence_joins_the_copyright_in_xml():
    document = Document(PUZZLE, copyright="© Zoë", licence="CC0")
    assert one(write(document, "xml")).copyright == "© Zoë, CC0"


def test_a_goal_is_kept_only_when_it_fits_the_clues():
    assert one(NON + 'goal "101100"').picture == PICTURE
    assert one(NON + 'goal "111100"').picture is None


@pytest.mark.parametrize(
    "text",
    [
        f"{NON}====\n{NON}",
        CLEAN["tatham"] * 2,
        CLEAN["puzzlink"] * 2,
        (XML * 2).replace("</puzzleset>\n<puzzleset>", ""),
    ],
)
def test_bundles(text):
    assert [document.puzzle for document in read(text)] == [PUZZLE, PUZZLE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("\nDear diary", "line 2: this starts no format"),
        ("#\n" * 50_001, "limit of 50,000 lines"),
        ("#.\0", "not a text file"),
        ("#" * (MAX_BYTES + 1), "limit of 2 MB"),
        (NON.replace("1,1", "1a,1b"), "only the rows or only the columns have"),
        (NON.replace("1,1", "1+1"), r"line 4: '1\+1' is not a run length"),
        (NON.replace("1,1", "1,0,1"), "line 4: a clue has a 0"),
        (NON.replace("1,1\n", ""), "line 3: expected 2 rows below and found 1"),
        (NON.replace("1,1", "1\n1"), "line 6: expected 2 rows and found 3"),
        (NON.replace("\n2\n0", "\n\n2\n"), "line 8: cannot tell which blank lines"),
        (NON.replace("columns", "colums"), "line 7: the numbers on line 8"),
        (NON.replace("width 3", "width 101"), "line 1: the width is 101"),
        (NON + NON, "line 11: width was already given on line 1"),
        ("width 3\nheight 2\nrows\n1\n1", "line 5: .* no columns block"),
        ("3 2\n1 1\n1\n", "line 1: expected 5 clues"),
        ("3 0\n1\n", "line 1: the height is 0"),
        ("3x2#12345", "line 1: .*random seed"),
        ("3x2:2//1/1.1", "line 1: .*needs 5 clues"),
        ("https://puzz.link/p?nonogram/3/2/2g11", "line 1: .*cut short"),
        ("https://puzz.link/p?nonogram/3/2/.g1111g", "line 1: .*unknown number"),
        ("https://puzz.link/p?nonogram/3/2/2g1111g1", "line 1: .*more clues"),
        ("https://puzz.link/p?slither/3/2/g", "line 1: expected the address of a nonogram"),
        ("#.#\n#.", "line 2: this row has 2 squares and line 1 has 3"),
        ("#.#\n#?.", r"line 2: '\?' is not a square"),
        ("1,0,1\n1,10,1", "line 2: a cell holds '10'"),
        ("#x#\n#xx", "line 1: both # and x"),
        ("#.\n" * 101, "line 101: the height is 101"),
        (XML.replace("<count>2", '<count color="red">2'), "only the columns have the colour 'red'"),
        (XML.replace('"grid"', '"triddler"'), "line 1: .*triangular"),
        (XML.replace("<line/>", "<line>"), "line 2: broken XML: mismatched tag"),
        (XML.replace('"rows"', '"across"'), 'line 1: expected one <clues type="rows">'),
        (XML.replace("<count>2", "<count>"), "line 2: expected a <count> with one number"),
        ('<!DOCTYPE p [\n<!ENTITY a "b">]>' + XML, "line 2: the file declares an entity"),
        ('<!DOCTYPE p SYSTEM "[" [<!ATTLIST a b CDATA "]">]>' + XML, "DOCTYPE cannot be read"),
        ("<html></html>", "no <puzzle>"),
    ],
    ids=lambda value: value[:30],
)
def test_faults_name_the_line_and_the_cause(text, message):
    with pytest.raises(InvalidInput, match=message):
        read(text)


def test_a_dtd_is_not_loaded(tmp_path):
    (tmp_path / "pbn.dtd").write_text('<!ENTITY secret "loaded">')
    xml = XML.replace("\n", "<title>&secret;</title>", 1)
    assert one(f'<!DOCTYPE pbn SYSTEM "{tmp_path}/pbn.dtd">{xml}').title == "&secret;"


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=40)
@given(picture=pictures(24), title=st.text(), licence=st.text())
def test_what_is_written_reads_back(name, picture, title, licence):
    document = Document(Puzzle.from_picture(picture), picture, title=title, licence=licence)
    found = one(write(document, name))
    assert found.puzzle == document.puzzle
    if name in ("non", "xml"):
        assert (found.title, found.picture) == (document.title, picture)
    if name == "non":
        assert found.licence == document.licence


@pytest.mark.parametrize("name", FORMATS)
def test_the_largest_puzzle_reads_back(name):
    picture = ["#" * 100, "." * 100] + ["#." * 50, ".#" * 50] * 49
    document = Document(Puzzle.from_picture(picture), picture)
    assert read(as_text(write(document, name).encode("utf-16")))[0].puzzle == document.puzzle


EDITS = st.tuples(
    st.integers(0, 400), st.integers(0, 8), st.text('0129 ,./:-#&;<>"|=\nxzé²\ufeff', max_size=4)
)


@pytest.mark.parametrize("name", FORMATS)
@settings(max_examples=150)
@given(edits=st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_is_read_or_refused(name, edits):
    text = write(Document(PUZZLE, PICTURE, title="T"), name)
    for at, cut, new in edits:
        at %= len(text) + 1
        text = text[:at] + new + text[at + cut :]
    with contextlib.suppress(InvalidInput):
        assert read(text)


@pytest.mark.parametrize("text", ["|", "||\n| |"])
def test_a_file_of_bare_punctuation_is_refused(text):
    with pytest.raises(InvalidInput):
        read(text)


@given(st.binary() | st.text().map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    with contextlib.suppress(InvalidInput):
        assert read(as_text(data))
