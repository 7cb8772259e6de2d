"""Printing a puzzle's page from the browser, in a site that has Material's own look."""

import io

import pypdf

import sites
from own_site import write_site
from playing import open_board, without_python

WIDE = "30x20:" + "/".join(["1.1.1.1.1.1.1.1.1.1.1.1.1.1.1"] * 20 + ["20", "0"] * 15)


def test_a_puzzle_prints_on_one_sheet_without_the_sites_links(page, tmp_path):
    options = {"daily": True, "unlimited": True, "puzzles": "own", "start": "2026-12-20"}
    write_site(tmp_path, options, copyright="Jam Ltd")
    sites.build(tmp_path, tmp_path / "site")
    with sites.Host(tmp_path / "site") as host:
        for address in ("daily/", "puzzles/a-boat/", f"play/#{WIDE}"):
            open_board(without_python(page), host.url(address))
            for paper, is_sideways in [("A4", False), ("A4", True), ("Letter", True)]:
                printed = page.pdf(format=paper, landscape=is_sideways)
                [sheet] = pypdf.PdfReader(io.BytesIO(printed)).pages
                text = sheet.extract_text()
                assert page.inner_text("h1").split()[0] in text
                assert not sheet.get("/Annots")
                assert not {"Jam", "Material", "While"} & set(text.split())
