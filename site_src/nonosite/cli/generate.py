"""`nono generate`"""

import re
import secrets

import click

from nonocore import generate, solve
from nonocore.errors import InvalidInput, quoted
from nonocore.generator import density_for, survival_rate


def read_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"([0-9]{1,9})(?:[x×]([0-9]{1,9}))?", text.strip().lower())
    if not size:
        raise InvalidInput(f"{quoted(text)} is not a size such as 10 or 15x10")
    return int(size[1]), int(size[2] or size[1])


@click.command("generate")
@click.argument("sizes", metavar="[SIZE]...", nargs=-1)
@click.option("--seed", type=int, help="The same seed gives the same puzzles.  [default: random]")
@click.option("--count", type=click.IntRange(1, 100_000), help="Puzzles, or grids for --rates.")
@click.option("--picture", is_flag=True, help="Draw each solution under its ID.")
@click.option("--rates", is_flag=True, help="Measure how many random grids are line-solvable.")
def command(
    sizes: tuple[str, ...], seed: int | None, count: int | None, picture: bool, rates: bool
) -> None:
    """Print the IDs of random line-solvable puzzles. A SIZE is 10 or 15x10."""
    if rates:
        tries = count or 2000
        for width, height in map(read_size, sizes or ("5", "10", "15")):
            rate = survival_rate(width, height, tries, seed or 0)
            density = density_for(width, height)
            click.echo(f"{width}x{height}: {rate:.1%} of {tries} grids at density {density:.2f}")
        return
    first = secrets.randbits(48) if seed is None else seed
    for width, height in map(read_size, sizes or ("10",)):
        for offset in range(count or 1):
            puzzle = generate(width, height, first + offset)
            click.echo("\n".join([puzzle.id, *solve(puzzle).grid, ""]) if picture else puzzle.id)
