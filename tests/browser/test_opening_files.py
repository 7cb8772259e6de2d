"""What the page makes of a file's bytes, and the language in which it says so."""

from playwright.sync_api import expect

from editing import expect_message, give

CLUES = "rows\n1 1\n1\ncolumns\n2\n0\n1\n"


def test_encodings_notes_and_errors_in_german(page, site):
    page.goto(site.url("de/make/"))
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"):
        title = f"© é {encoding}"
        give(page, encoding, f'title "{title}"\n{CLUES}'.encode(encoding))
        expect(page.locator("nono-editor [name=title]")).to_have_value(title)
    give(page, "scarred", 'title "é \ufffd"\n'.encode() + CLUES.encode())
    expect(page.locator("nono-editor [name=title]")).to_have_value("é \ufffd")
    for content, words in [
        (b"2\n1\n\n2\n1\n0", "Die erste Liste wurde als Zeilen gelesen"),
        (b"#.#\n#?.", "Zeile 2 enthält einen Fehler. „?“ ist kein Feld"),
        (b"Caf\xe9\n" + "█░\n██".encode(), "Die Zeichen sind verstümmelt"),
        (b'title "\xe9"\n' + f'by "Zoë"\n{CLUES}'.encode(), "Zeile 2 wirken verstümmelt"),
        (b"[clues]\nrows = [[1]", "Das TOML ist fehlerhaft"),
        (b"PK\3\4xl/workbook.xml", "Es ist eine Arbeitsmappe"),
        (b"#" * 2_000_001, "größer als 2 MB"),
    ]:
        give(page, "file", content)
        expect_message(page, words)
