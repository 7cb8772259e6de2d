"""The solver beside `picross-solver`, the search, and the cost of counting. All in CPU time."""

import csv
import signal
import sys
import time
import timeit
from itertools import islice, product, repeat
from random import Random
from statistics import mean, median

import numpy
from picross_solver import picross_solver

import nonocore
from bench.table import Row, compared, duration, verdict
from nonocore import formats
from nonocore.solve.generator import density_for, drawer
from nonocore.solve.verdict import UNDECIDED, judge
from nonosite.cli._puzzle_file import DEFAULT_SECONDS
from nonosite.puzzles.catalogue.library import load_library
from sites import CORPUS

PUZZLES_BY_SIZE = {3: 200, 5: 200, 9: 100, 10: 100, 15: 50, 25: 15}
# None is the generator's own, which is as thin as line logic can usually finish.
DENSITIES = (None, 0.62, 0.8)
ROUNDS = 3
PEER_CAP_SECONDS = 2
PAGE = 20
# The search was tuned on lower seeds.
NOISE_SEEDS = range(110, 165)


def _lists(puzzle):
    return ([list(clue) or [0] for clue in clues] for clues in (puzzle.rows, puzzle.cols))


def _ours(puzzle):
    """From the same lists of numbers as the peer gets, so building the puzzle counts."""
    (rows, cols), palette = _lists(puzzle), puzzle.palette
    started = time.thread_time()
    solution = nonocore.solve(nonocore.Puzzle(rows, cols, palette))
    seconds = time.thread_time() - started
    assert solution.solved
    return seconds, solution.grid


def _peer(puzzle):
    rows, cols = _lists(puzzle)
    grid = numpy.full((puzzle.height, puzzle.width), -1)
    started = time.thread_time()
    picross_solver.solve(rows, cols, grid)
    return time.thread_time() - started, ["".join(".#?"[cell] for cell in row) for row in grid]


def _give_up(*_):
    raise TimeoutError


def _capped_peer_seconds(puzzle):
    signal.signal(signal.SIGPROF, _give_up)
    signal.setitimer(signal.ITIMER_PROF, PEER_CAP_SECONDS)
    try:
        return _peer(puzzle)[0]
    except TimeoutError:
        return PEER_CAP_SECONDS
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _line_solvable(side, density, count):
    if not density:
        return [nonocore.generate(side, side, seed) for seed in range(count)]
    draw = drawer(side, side, 0)
    drawn = (draw(density) for _ in repeat(None))
    return list(islice((puzzle for puzzle in drawn if nonocore.solve(puzzle).solved), count))


def random_puzzles(_workshop):
    """The solvers take turns at the whole set, and the best round of each counts."""
    for (side, count), density in product(PUZZLES_BY_SIZE.items(), DENSITIES):
        puzzles = _line_solvable(side, density, count)
        ours = theirs = float("inf")
        for _ in range(ROUNDS):
            our_times, our_grids = zip(*map(_ours, puzzles), strict=True)
            their_times, their_grids = zip(*map(_peer, puzzles), strict=True)
            assert our_grids == their_grids
            ours, theirs = min(ours, mean(our_times)), min(theirs, mean(their_times))
        filled = density or density_for(side, side)
        yield Row(
            f"Building and solving a random {side}×{side}, {filled:.0%} filled, mean of {count}",
            duration(ours),
            f"picross-solver: {duration(theirs)}",
            f"{theirs / ours:.1f}× as fast",
            "at least 10×",
            verdict(theirs >= 10 * ours),
        )


def corpus(_workshop):
    folder = CORPUS
    if not folder.is_dir():
        yield Row("Solving the corpus", "not measured: the corpus is absent")
        return
    times = {}
    with (folder / "verdicts.tsv").open() as verdicts:
        for entry in csv.DictReader(verdicts, delimiter="\t"):
            if entry["verdict"] == "line-solvable":
                puzzle = formats.read((folder / entry["path"]).read_text("utf-8"))[0].puzzle
                times[entry["path"]] = _ours(puzzle)[0], _capped_peer_seconds(puzzle)
    ours, theirs = map(sum, zip(*times.values(), strict=True))
    lead, closest = min((peer / own, path) for path, (own, peer) in times.items())
    capped = sum(peer == PEER_CAP_SECONDS for _, peer in times.values())
    print(f"The closest file of the corpus is {closest}", file=sys.stderr)
    yield Row(
        f"Solving all {len(times)} line-solvable files of the corpus",
        duration(ours),
        f"picross-solver: {duration(theirs)}, {capped} stopped at {PEER_CAP_SECONDS} s",
        f"{lead:.1f}× as fast on the closest file",
        "ahead on each",
        verdict(lead > 1),
    )


def colour(_workshop):
    puzzles = (picture.puzzle for picture in load_library())
    times = {True: [], False: []}
    for puzzle in puzzles:
        if puzzle.width == puzzle.height == 25:
            times[bool(puzzle.palette)].append(min(_ours(puzzle)[0] for _ in range(3)))
    what = f"Building and solving a colour 25×25 of the library, mean of {len(times[True])}"
    beside = f"its {len(times[False])} in black and white"
    yield compared(what, duration, mean(times[True]), beside, mean(times[False]), at_most=3)


def _search_seconds(seed):
    """For a grid of noise; infinite if it is not decided in the time that `nono solve` allows."""
    draw, side = Random(seed).random, 30 + seed % 11
    share = 0.4 + 0.1 * draw()
    rows = ["".join(".#"[draw() < share] for _ in range(side)) for _ in range(side)]
    puzzle = nonocore.Puzzle.from_picture(rows)
    started = time.thread_time()
    found = judge(puzzle, lambda: time.thread_time() - started < DEFAULT_SECONDS)
    return float("inf") if found.kind == UNDECIDED else time.thread_time() - started


def noise(_workshop):
    times = list(map(_search_seconds, NOISE_SEEDS))
    share = sum(seconds < float("inf") for seconds in times) / len(times)
    yield Row(
        f"Deciding {len(times)} grids of noise, of sides 30 to 40 and 40 to 50% filled",
        f"{share:.0%} within {DEFAULT_SECONDS:g} s; median {duration(median(times))}",
        target="at least 90%",
        met=verdict(share >= 0.9),
    )


def _count_and_page_seconds(length):
    """The worst of any number of single squares on a blank line, at the start, middle or end."""
    line = "?" * length

    def seconds(clue, start):
        def work():
            nonocore.count_placements(clue, line)
            list(islice(nonocore.placements(clue, line, start), PAGE))

        return min(timeit.repeat(work, timer=time.thread_time, repeat=3, number=3)) / 3

    costs = []
    for runs in range(1, length // 2 + 1):
        count = nonocore.count_placements([1] * runs, line)
        costs += [seconds([1] * runs, start) for start in (0, count // 2, max(0, count - PAGE))]
    return max(costs)


def counting(_workshop):
    long, short = _count_and_page_seconds(100), _count_and_page_seconds(10)
    what = f"A count and a page of {PAGE} placements, line of 100"
    yield compared(what, duration, long, "line of 10", short, at_most=100)
