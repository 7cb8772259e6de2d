from click.testing import CliRunner

from nonosite.cli import main

ID = "3x2:2//1/1.1/1\n"


def convert(*arguments, text=ID):
    return CliRunner().invoke(main, ["convert", *map(str, arguments)], input=text)


def test_a_puzzle_survives_every_format_in_turn():
    text = ID
    for name in ("non", "xml", "puzzlink", "nin", "text", "tatham"):
        text = convert("-", "--to", name, text=text).stdout
    assert text == ID


def test_the_suffix_chooses_the_format(tmp_path):
    convert("-", tmp_path / "a.NIN")
    assert (tmp_path / "a.NIN").read_text() == "3 2\n1 1\n1\n2\n0\n1\n"
    assert "choose a format with --to" in convert("-", tmp_path / "a.doc").stderr


def test_a_file_is_replaced_only_by_force(tmp_path):
    target = tmp_path / "a.txt"
    target.write_text("mine")
    assert convert("-", target).exit_code == 2
    assert target.read_text() == "mine"
    convert("-", target, "--force")
    assert target.read_text() == "#.#\n#..\n"


def test_clues_with_two_solutions_make_no_picture():
    result = convert("-", "--to", "text", text="2x2:1/1/1/1")
    assert result.exit_code == 2
    assert "more than one solution" in result.stderr
