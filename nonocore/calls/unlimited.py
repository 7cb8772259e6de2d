"""Worker calls for unlimited play."""

from nonocore.generator import generate


def pattern(size: int, seed: int) -> str:
    """The ID of a random square puzzle."""
    return generate(size, size, seed).id
