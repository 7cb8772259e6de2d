"""The XML of Jan Wolter's webpbn.com."""

from nonocore.formats.document import Document, if_it_fits
from nonocore.formats.text import COLOUR, Line
from nonocore.formats.xmltree import Element, escape, parse
from nonocore.marks import EMPTY, FILLED, Clue
from nonocore.puzzle import Puzzle

_CREDIT_TAGS = ("title", "author", "copyright")
_SIDE_OF = {"rows": "height", "columns": "width"}


def recognises(text: str) -> bool:
    return text.lstrip().startswith("<")


def read(text: str) -> list[Document]:
    root = parse(text)
    puzzles = [root] if root.name == "puzzle" else list(root.all("puzzle"))
    if not puzzles:
        raise root.content.fault("this XML has no <puzzle>, so it is not webpbn's", "file_unknown")
    shared = _credits(root)
    return [_document(element, shared) for element in puzzles]


def _credits(element: Element) -> dict[str, str]:
    return {tag: found.content.text for tag in _CREDIT_TAGS for found in element.all(tag)}


def _document(element: Element, shared_credits: dict[str, str]) -> Document:
    shape = element.get("type", "grid")
    if shape != "grid":
        kind = "a triangular puzzle (triddler)" if shape == "triddler" else "not a square grid"
        raise element.content.fault(
            f"this is {kind}; only rectangular puzzles are supported", "file_shape"
        )
    image = _image(element)
    picture = ["".join(EMPTY if sign is None else FILLED for sign in row) for row in image]
    if image and not any(element.all("clues")):
        puzzle = _from_image(element.content, image, picture)
    else:
        _check_one_colour(element)
        puzzle = Puzzle(_clues(element, "rows"), _clues(element, "columns"))
    return Document(puzzle, if_it_fits(picture, puzzle), **(shared_credits | _credits(element)))


def _check_one_colour(puzzle: Element) -> None:
    default = puzzle.get("defaultcolor", "black")
    colours = set()
    for clues in puzzle.all("clues"):
        for line in clues.all("line"):
            for count in line.all("count"):
                if count.content.text.strip() != "0":
                    colours.add(count.get("color", default))
                if len(colours) > 1:
                    raise count.content.fault(COLOUR, "file_colour")


def _clues(puzzle: Element, kind: str) -> list[Clue]:
    found = [clues for clues in puzzle.all("clues") if clues.get("type") == kind]
    if len(found) != 1:
        raise puzzle.content.fault(f'expected one <clues type="{kind}"> and found {len(found)}')
    lines = list(found[0].all("line"))
    found[0].content.side(_SIDE_OF[kind], len(lines))
    return [_clue(line) for line in lines]


def _clue(line: Element) -> Clue:
    for child in line.children:
        if child.name != "count" or len(child.content.words()) != 1:
            raise child.content.fault("expected a <count> with one number in it")
    if line.children and line.content.words():
        raise line.content.fault("a <line> has text outside its <count>s")
    return tuple(run for part in line.children or [line] for run in part.content.clue())


def _image(puzzle: Element) -> list[list[str | None]]:
    """The goal's rows, with None for each square of the background."""
    background = puzzle.get("backgroundcolor", "white")
    signs = {colour.get("name"): colour.attributes.get("char") for colour in puzzle.all("color")}
    blank = signs.get(background) or "."
    for solution in puzzle.all("solution"):
        if solution.get("type", "goal") == "goal":
            for image in solution.all("image"):
                rows = image.content.text.split("|")[1::2]
                return [[None if sign == blank else sign for sign in row] for row in rows]
    return []


def _from_image(line: Line, image: list[list[str | None]], picture: list[str]) -> Puzzle:
    line.side("height", len(picture))
    if {len(row) for row in picture} != {line.side("width", len(picture[0]))}:
        raise line.fault("the rows of the <image> differ in length")
    if len({sign for row in image for sign in row} - {None}) > 1:
        raise line.fault(COLOUR, "file_colour")
    return Puzzle.from_picture(picture)


def write(document: Document) -> str:
    credits = {tag: getattr(document, tag) for tag in _CREDIT_TAGS}
    # The format has no place for a licence, and losing one would wrong the author.
    credits["copyright"] = ", ".join(filter(None, [document.copyright, document.licence]))
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        "<puzzleset>",
        '<puzzle type="grid" defaultcolor="black">',
        *(f"<{tag}>{escape(value)}</{tag}>" for tag, value in credits.items() if value),
        '<color name="white" char=".">fff</color>',
        '<color name="black" char="X">000</color>',
    ]
    for kind, clues in (("columns", document.puzzle.cols), ("rows", document.puzzle.rows)):
        counts = ("".join(f"<count>{run}</count>" for run in clue) for clue in clues)
        lines += [f'<clues type="{kind}">', *(f"<line>{c}</line>" for c in counts), "</clues>"]
    if document.picture:
        rows = (f"|{row.replace(FILLED, 'X')}|" for row in document.picture)
        lines += ['<solution type="goal">', "<image>", *rows, "</image>", "</solution>"]
    return "\n".join([*lines, "</puzzle>", "</puzzleset>"])
