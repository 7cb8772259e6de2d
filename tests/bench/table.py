"""A row of the table, and the units its figures are written in."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: str
    beside: str = ""
    ratio: str = ""
    target: str = ""
    met: str = ""


def compared(what, unit, ours, baseline_name, baseline, at_most=None):
    """Our figure as a multiple of the baseline's."""
    ratio = ours / baseline
    row = Row(what, unit(ours), f"{baseline_name}: {unit(baseline)}", f"{ratio:.2f}")
    if at_most is None:
        return row
    return row._replace(target=f"at most {at_most}", met=verdict(ratio <= at_most))


def verdict(met):
    return "yes" if met else "**no**"


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.3g} s" if seconds < 100 else f"{seconds:.0f} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-4 else f"{seconds * 1e6:.3g} µs"


def size(count):
    if count < 1e6:
        return f"{count / 1e3:.3g} KB"
    return f"{count / 1e6:.3g} MB" if count < 1e8 else f"{count / 1e6:,.0f} MB"
