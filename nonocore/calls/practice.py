"""The worker call for practice."""

from nonocore import practice


def exercise(technique: str, seed: int, harder: bool, long: bool) -> dict[str, object]:
    return practice.exercise(technique, seed, harder=harder, long=long).as_json()
