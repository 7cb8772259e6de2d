"""What a release promises, as data. Run under a release's own code, this prints its record:

python tests/public_names.py > tests/release/ac63339.json
"""

import inspect
import json
import shlex
import tempfile
from contextlib import chdir
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path

import click
from click.testing import CliRunner

import nonocore
from nonosite.cli import main

SITE = Path(__file__).parent / "release" / "site"

EXPRESSIONS = [
    'solve_line([4, 3], "??????????")',
    'count_placements(clue=[2, 2], line="?" * 100)',
    'list(placements([4, 3], "??????????", start=4))',
    "Puzzle(rows=[[1, 1], [1]], cols=[[2], [], [1]]).id",
    'Puzzle.from_id(text="3x2:2//1/1.1/1") == Puzzle.from_picture(rows=["#.#", "#.."])',
    "[cup.width, cup.height, cup.rows, cup.cols, cup.id]",
    "[solve(cup).grid, solve(cup).solved]",
    "generate(width=15, height=10, seed=1).id",
    '[getattr(hint(cup, ["?????"] * 5), name) for name in HINT_FIELDS]',
    '[getattr(hint(cup, ["?#???"] + ["?????"] * 4), name) for name in HINT_FIELDS]',
    "hint(cup, solve(cup).grid)",
    'mistakes(cup, ["?#???", "?????", "????.", "?????", "?????"])',
    'solve_line([2, 2], "????")',
    "solve(Puzzle([[2], [0]], [[2], [0]]))",
    'hint(Puzzle.from_picture(["#.", ".#"]), ["??", "??"])',
    'hint(Puzzle.from_picture(["#.", ".#"]), ["##", "??"])',
]
COMMANDS = [
    "daily 2026-12-01 --days 4 --json",
    "solve puzzles/1-boat.txt --json",
    "solve puzzles/2-flag.non --json",
    "generate 5 --seed 1 --picture",
    *(f"convert puzzles/2-flag.non --to {name}" for name in ("non", "nin", "text", "xml")),
]


def parameters():
    """Of each public function and method, in order."""
    found = {name: getattr(nonocore, name) for name in nonocore.__all__ if name != "Contradiction"}
    found |= {f"Puzzle.{n}": getattr(nonocore.Puzzle, n) for n in ("from_id", "from_picture")}
    return {name: list(inspect.signature(thing).parameters) for name, thing in found.items()}


def flags():
    context = click.Context(main)
    return {
        name: sorted(
            word
            for parameter in main.get_command(context, name).params
            if isinstance(parameter, click.Option)
            for word in (
                *parameter.opts,
                *parameter.secondary_opts,
                *(f"{parameter.opts[0]} {c}" for c in getattr(parameter.type, "choices", ())),
            )
        )
        for name in main.list_commands(context)
    }


def options():
    (plugin,) = entry_points(group="mkdocs.plugins", name="nonogram")
    return sorted(plugin.load().config_class())


def messages():
    """Each area's English file, as a site may have copied it to start a language of its own."""
    folder = next(Path(str(files("nonosite"))).glob("**/locales/en"))
    return {path.name: path.read_text("utf-8") for path in sorted(folder.glob("*.yml"))}


def value(expression):
    cup = nonocore.Puzzle.from_picture(["#...#", "#...#", "#####", ".###.", "..#.."])
    names = {"cup": cup, "HINT_FIELDS": ("kind", "axis", "index", "technique", "cells")}
    try:
        return json.loads(json.dumps(eval(expression, vars(nonocore) | names)))
    except nonocore.Contradiction as error:
        return {"contradiction": [error.axis, error.index]}
    except ValueError as error:
        return {"code": error.code}


def output(command):
    with chdir(SITE):
        result = CliRunner().invoke(main, shlex.split(command))
    assert result.exit_code == 0, result.output
    lines = result.stdout.splitlines()
    return [json.loads(line) for line in lines] if "--json" in command else lines


def addresses(site_dir):
    """The pages of a built site. Of the dated ones, only December's."""
    pages = (page.parent.relative_to(site_dir).as_posix() for page in site_dir.rglob("index.html"))
    return sorted(page for page in pages if "daily/2027" not in page)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built:
        output(f"build --strict --date 2026-12-25 --site-dir {built}")
        record = {
            "parameters": parameters(),
            "flags": flags(),
            "options": options(),
            "values": {expression: value(expression) for expression in EXPRESSIONS},
            "outputs": {command: output(command) for command in COMMANDS},
            "addresses": addresses(Path(built)),
            "messages": messages(),
        }
    print(json.dumps(record, indent=1, ensure_ascii=False))
