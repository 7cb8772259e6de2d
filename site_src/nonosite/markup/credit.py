"""A puzzle's credit, as one line of plain text."""

from nonosite.i18n.messages import Locale
from nonosite.puzzles.picture import Credit


def credit_line(credit: Credit | None, locale: Locale) -> str:
    if not credit:
        return ""
    by = credit.author and locale.t("pages.by", author=credit.author)
    return " · ".join(filter(None, [by, credit.copyright, credit.licence]))
