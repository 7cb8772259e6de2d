"""Files as other programs really save them."""

import json
import re

import pytest
import yaml

from nonocore import Puzzle, formats, solve
from nonocore.formats.notes import ENGLISH
from nonocore.model.errors import InvalidInput
from nonosite.errors import SiteError
from nonosite.i18n.messages import load_locale
from nonosite.puzzles.files import load
from sites import REPOSITORY

INPUTS = REPOSITORY / "tests" / "inputs"
CAT = Puzzle.from_picture((INPUTS / "cat.txt").read_text().split())
FLAG = Puzzle.from_picture(["aab", "bbb"], {"a": "#008080", "b": "#ffd700"})
HOOK = Puzzle.from_picture(["#.#", "#.."])
HOOK_CLUES = "rows\n1 1\n1\ncolumns\n2\n0\n1\n"


def sample(name):
    (loaded,) = load(INPUTS / name)
    return loaded.document


@pytest.fixture
def saved(tmp_path):
    def read(content, name="puzzle"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load(tmp_path / name)[0].document

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("title", ["©", "é", "Æsop’s ½ €", "Über", "Ñandú", "¿Qué?", "Œil", "ÀÉ"])
def test_a_short_title_keeps_its_accents(saved, title, encoding):
    assert saved(f'title "{title}"\n{HOOK_CLUES}'.encode(encoding)).title == title


@pytest.mark.parametrize("title", ["„Fuß“", "«\xa0été\xa0»", "L’ÉTÉ…", "SÃO JOÃO", "Ñandú"])
def test_windows_1252_that_could_pass_for_utf_8_is_read_as_written(saved, title):
    document = saved(f'title "{title}"\n{HOOK_CLUES}'.encode("cp1252"))
    assert (document.title, document.notes) == (title, ())


@pytest.mark.parametrize("author", ["Zoë", "Łódź", "Кот", "猫", "O’Neil", "🐈"])
@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ('title "Café"\n', 'by "{}"\n' + HOOK_CLUES),
        ("title: Café\n", "author: {}\nrows: [[1]]\ncolumns: [[1]]\n"),
    ],
)
def test_credits_in_two_encodings_get_a_note(saved, author, first, rest):
    clean = saved(first + rest.format(author))
    mixed = saved(first.encode("cp1252") + rest.format(author).encode())
    assert (clean.author, clean.notes) == (author, ())
    assert mixed.puzzle == clean.puzzle
    assert "line 2 look garbled, as when a file mixes encodings" in mixed.note


@pytest.mark.parametrize("signs", ["█░", "■□", "⬛⬜", "×·", "●○", "🟥⬜"])
def test_squares_in_another_encoding_than_the_title_are_refused_with_the_cause(saved, signs):
    picture = "##.\n###\n.#.\n".translate(str.maketrans("#.", signs))
    assert list(saved("Café\n" + picture).picture) == ["##.", "###", ".#."]
    with pytest.raises(SiteError, match=r"line 2: .*mixes encodings"):
        saved("Café\n".encode("cp1252") + picture.encode())


@pytest.mark.parametrize(
    "name", ["trailing-comma.json", "inline-comment.toml", "inline-comment.yaml"]
)
def test_a_title_is_parsed_by_the_command_and_by_the_page(name):
    (in_page,) = formats.read((INPUTS / name).read_text())
    assert sample(name) == in_page
    assert in_page.title == "Sailing boat"


@pytest.mark.parametrize(
    ("name", "colours"),
    [("olsak-bare-colons.g", ["#228b22", "#8b5a2b"]), ("ini-colours.txt", ["#ff8c00", "#008080"])],
)
def test_stated_colours_are_kept(name, colours):
    puzzle = sample(name).puzzle
    assert list(puzzle.palette.values()) == colours
    assert solve(puzzle).solved


@pytest.mark.parametrize(
    "run",
    [
        lambda length, name: [length, "ab".index(name)],
        lambda length, name: ["ab".index(name), length],
        lambda length, name: {"count": length, "color": "ab".index(name)},
        lambda length, name: [length, FLAG.palette[name]],
    ],
)
def test_colours_in_stored_clues(saved, run):
    rows, cols = ([[run(*each) for each in clue] for clue in clues] for clues in FLAG.clues)
    value = {"colors": list(FLAG.palette.values()), "rows": rows, "cols": cols}
    assert saved(json.dumps(value)).puzzle == saved(yaml.safe_dump(value)).puzzle == FLAG


@pytest.mark.parametrize(
    "text",
    [
        "title: >\n  A hook\nrows:\n- - 1\n  - 1\n- &one [1]\ncolumns: [[2], [], *one]",
        "title: A hook\ngrid:\n  - 101\n  - 100",
        "title: A hook\npicture: |\n  #.#\n  #..",
        '[puzzle]\ntitle = "A \\u0068ook"\ngrid = [\n  "#.#", # top\n  "#..",\n]',
        '[[puzzles]]\nname = "A hook"\nrows = [[1, 1], [1]]\ncols = [[2], [], [1]]',
        "title: A hook\ntags: [easy]\nrows:\n  1 1\n  1\ncolumns:\n  2\n  0\n  1",
        '[info]\ntitle = "A hook" # mine\n[clues]\nrows =\n 1 1 # top\n 1\ncolumns = 2\n 0\n 1',
        "[info]\ntitle = A hook ; mine\n[clues]\nrows = 1 1, 1\ncolumns = 2, 0, 1",
        '{"title": "A hook", // mine\n"rows": [[1, 1], [1],], "cols": [[2], [], [1]],\n}',
        "puzzle = {\ntitle: 'A hook', // mine\nrows: [[1, 1], [1]],\ncols: [[2], [], [1]]}",
        "A hook,,,,\n,,2,0,1\n1,1,,,\n,1,,,\n,,,,\nBy me,,,,",
        'A hook;;;\n;2;0;1\n"1\n1";x;;x\n1;x;;',
        'title "A hook"\n' + HOOK_CLUES.replace("2", "2!"),
        'title "A hook"\n:\n1 1\n1\n:\n2\n\n1\n:',
    ],
)
def test_more_ways_to_store_a_puzzle(saved, text):
    document = saved(text)
    assert (document.puzzle, document.title, document.note) == (HOOK, "A hook", "")


def test_a_blank_line_among_clues_of_no_size_is_used_or_noted(saved):
    assert saved("rows\n1 1\n1\ncolumns\n2\n\n1").puzzle == HOOK
    assert saved("[clues]\nrows =\n 1 1\n 1\ncolumns =\n 2\n\n 1").puzzle == HOOK
    assert "a blank line among the clues" in saved("rows\n2\n\n1\ncolumns\n2\n1").note


def test_an_ini_comment_is_no_clue():
    assert solve(sample("ini-semicolon-comment.txt").puzzle).grid == [
        "###....",
        "#.#####",
        "###.#.#",
    ]


def test_clues_in_the_margins(saved):
    assert sample("cat-clues-in-margins.csv").puzzle == CAT
    assert saved(",,,2,0,\uff11,\n1,1,,,,,\n,1,,,,,\n,,,,,,").puzzle == HOOK
    assert "blank cells" in saved(",,2,,1,\n1,1,,,,\n,1,,,,").note
    with pytest.raises(SiteError, match="line 12: 'n/a' is not a run length"):
        saved((INPUTS / "cat-clues-in-margins.csv").read_text().replace(",,2,4,,,", ",,2,n/a,,,"))
    solved = (
        ",,,1,,,,,\n,,,3,,2,3,5,3\n,,,1,4,3,2,1,1\n,1,2,1,0,0,1,1,0\n"
        ",,4,0,0,1,1,1,1\n,,6,1,1,1,1,1,1\n,2,2,1,1,0,0,1,1\n,,5,1,1,1,1,1,0\n"
        ",3,1,0,1,1,1,0,1\n1,1,1,1,0,1,0,1,0\n"
    )
    assert saved(solved).picture[0] == "#..##."
    slip = saved(",,2,0,2\n1,1,,,\n,1,,,")
    assert slip.puzzle == Puzzle(HOOK.rows, [[2], [], [2]])
    assert saved(",,2,0,1\n1,1,#,x,\n,1,,,").marks == ["#.?", "???"]


@pytest.mark.parametrize(
    "text",
    [
        "2x2:1/1/1/1,Ad",
        '{"rows": [[1], [1]], "cols": [[1], [1]], "content": [1, 0, 0, 0]}',
        'rows\n1\n1\ncolumns\n1\n1\nsaved "1???"',
        "pzprv3/nonogram/2/2/. 1 1/1 # ./1 . .",
        '<puzzle><clues type="rows"><line>1</line><line>1</line></clues>'
        '<clues type="columns"><line>1</line><line>1</line></clues>'
        '<solution type="saved"><image>|X?||[X.]?|</image></solution></puzzle>',
    ],
)
def test_given_squares_are_kept_and_named(saved, text):
    document = saved(text)
    assert document.marks == ["#?", "??"]
    assert "given or marked squares (1, from row 1 column 1)" in document.note


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("olsak-triangles.g", "line 4: squares cut into triangles"),
        ("mega-clues.json", "clues that span two lines are not supported"),
        ("cat-fill-only.csv", "CSV does not keep fill colours; give the workbook"),
    ],
)
def test_what_is_not_supported_is_named(name, message):
    with pytest.raises(SiteError, match=message):
        sample(name)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"title": "A" "rows": [[1]],\n"cols": [[1]]}', "line 1: broken JSON"),
        ("[clues]\nrows = [[1]\ncols = [[1]]", "broken TOML"),
        ("[clues]\nrows = 1\ncols = 1\nrows = 2", "line 4: broken INI"),
        ("rows: [[1]\ncols: [[1]]", "line 2: broken YAML"),
        (
            "a: &a [1]\n"
            + "".join(
                f"{b}: &{b} [{f'*{a},' * 9}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
            ),
            "limit of 2 MB",
        ),
    ],
)
def test_a_parser_names_the_fault(saved, text, message):
    with pytest.raises(SiteError, match=message):
        saved(text, "puzzle.yaml")


def test_the_page_says_what_to_do_with_yaml_that_needs_a_parser():
    with pytest.raises(InvalidInput, match="line 2: only simple YAML"):
        formats.read("rows:\n- - 1\ncolumns:\n- - 1")


@pytest.mark.parametrize(
    ("licence", "written"),
    [("CC-BY-4.0", "CC-BY-4.0"), ("MIT", "MIT"), ("CC BY 4.0", '"CC BY 4.0"'), ("Free", '"Free"')],
)
def test_only_an_spdx_code_goes_unquoted(licence, written):
    assert f"license {written}\n" in formats.write(formats.Document(HOOK, licence=licence), "non")


def test_the_page_has_words_for_every_error_and_note():
    sources = [*REPOSITORY.glob("nonocore/formats/*.py"), REPOSITORY / "nonocore/calls/files.py"]
    codes = {
        code for path in sources for code in re.findall(r'"(file_\w+)"', path.read_text("utf-8"))
    }
    messages = load_locale().messages
    assert {code for code in codes if f"editor.errors.{code}" not in messages} == {"file_no_colour"}
    only_in_commands = {"fills_unused", "sheet_skipped", "one_colour"}
    assert {code for code in ENGLISH if f"files.notes.{code}" not in messages} == only_in_commands
