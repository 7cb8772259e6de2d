"""A bound book, from its title page to its credits."""

from collections.abc import Callable

from nonosite.errors import SiteError
from nonosite.i18n.messages import Locale
from nonosite.paper.book import answers, credits, front, puzzles, rules
from nonosite.paper.book.pages import FEWEST_PAGES, MOST_PAGES, BookPages, least_gutter
from nonosite.paper.book.plan import Book, Places
from nonosite.paper.exercise import Exercise, numbered
from nonosite.paper.lettering import Lettering

# At most this many hold no puzzle, in a book of a hundred.
_OTHER_PAGES = 50


def bind(book: Book, locale: Locale, lettering: Lettering) -> BookPages:
    """It is set again until it knows its own page numbers, and its gutter suits its thickness."""
    gutter, places = least_gutter(0), Places()
    while True:
        pages = BookPages(book, locale, lettering, gutter, places)
        _set(book, pages)
        if pages.found == places and least_gutter(pages.count) <= gutter:
            return pages
        gutter, places = max(gutter, least_gutter(pages.count)), pages.found


def page_counter(
    book: Book, locale: Locale, lettering: Lettering, count: int
) -> Callable[[Exercise], int]:
    """The pages that a puzzle would take in a book of about `count` of them, or 0."""
    thickness = MOST_PAGES if book.with_steps else 2 * count + _OTHER_PAGES
    pages = BookPages(book, locale, lettering, least_gutter(thickness), Places())
    return lambda exercise: puzzles.pages_for(numbered([exercise], book.symbols_only)[0], pages)


def binding_faults(page_count: int) -> list[str]:
    limits = (
        f"Amazon KDP binds {FEWEST_PAGES} to {MOST_PAGES} pages, and this book has {page_count}"
    )
    return [] if FEWEST_PAGES <= page_count <= MOST_PAGES else [limits]


def _set(book: Book, pages: BookPages) -> None:
    if too_large := [e.label for e in book.entries if not puzzles.pages_for(e, pages)]:
        raise SiteError(
            f"too large for two facing pages with clues of 7 pt: {', '.join(too_large)}. Leave "
            "those out, choose a larger --paper, or import their images again with --size 20-30"
        )
    front.add_title_page(book, pages)
    front.add_copyright_page(book, pages)
    front.add_contents(book, pages)
    rules.add_rules(book, pages)
    for number, chapter in enumerate(book.chapters, 1):
        front.add_chapter_page(number, chapter, pages)
        puzzles.add_puzzles(chapter, book.per_page, pages)
    if book.with_answers:
        answers.add_answers(book, pages)
    if book.with_steps:
        answers.add_steps(book, pages)
    if book.has_credits:
        credits.add_credits(book, pages)
    pages.turn_to_right()
