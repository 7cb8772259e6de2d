"""Saves, and progress as a file."""

import json

import pytest
from playwright.sync_api import expect

from playing import (
    HOUSE,
    TINY,
    act,
    drag,
    fill_solution,
    marks,
    open_board,
    open_puzzle,
    square,
    storage,
    store,
    without_python,
    won_save,
)

KEY = f"nono:save:{HOUSE.id}"
# Version 1, as released. Every later release must open this.
SAVE_V1 = (
    '{"version":1,"moves":["#4,5 .0","?0","#13"],"at":2,"ms":61000,"hints":["overlap"],'
    '"date":null,"time":1798200000000,"wins":[]}'
)
EXPORT_V1 = (
    f'{{"format":"nono-progress","version":1,"saves":{{"{HOUSE.id}":{SAVE_V1}}},'
    '"settings":{"version":1,"showTimer":false},"aside":{}}'
)
BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


@pytest.fixture
def page(open_page):
    return without_python(open_page())


def import_file(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files(".nono-transfer input", file)
    return page.locator(".nono-transfer [role=status]")


def test_a_version_1_save_opens_with_its_history_in_any_language(page, site):
    store(page, site, [(KEY, SAVE_V1)])
    open_puzzle(page, site)
    assert marks(page)[:2] == ["????##????", "??????????"]
    expect(page.locator(".nono-timer")).to_contain_text("1:")
    act(page, "redo")
    open_board(page, site.url(f"fr/play/#{HOUSE.id}"))
    assert marks(page)[1] == "???#??????"
    act(page, "undo")
    page.reload()
    act(page, "undo")
    assert marks(page)[:2] == [".???##????", "??????????"]


def test_two_tabs_keep_each_others_progress(page, site):
    other = page.context.new_page()
    open_puzzle(page, site)
    open_puzzle(other, site)
    square(page, 0, 0).click()
    expect(square(other, 0, 0)).to_have_attribute("data-mark", "filled")
    square(other, 0, 2).click()
    square(open_puzzle(other, site, TINY), 0, 0).click()
    square(page, 0, 4).click()
    page.reload()
    other.reload()
    assert (marks(page)[0], marks(other)[0]) == ("#?#?#?????", "#??")


@pytest.mark.parametrize(
    "unreadable",
    [
        "{cut sho",
        "null",
        SAVE_V1.replace("13", "999"),
    ],
    ids=["corrupt", "null", "off the grid"],
)
def test_an_unreadable_save_is_set_aside(page, site, unreadable):
    store(page, site, [(KEY, unreadable), (f"nono:aside:{KEY}", "set aside earlier")])
    open_puzzle(page, site)
    expect(page.locator(".nono-warnings")).to_contain_text("set aside")
    square(page, 0, 0).click()
    page.reload()
    page.wait_for_selector(".nono-tools")
    assert marks(page)[0] == "#?????????"
    assert {unreadable, "set aside earlier"} <= set(storage(page).values())


def test_a_newer_releases_save_is_left_where_it_is(page, site):
    square(open_puzzle(page, site), 0, 0).click()
    newer = SAVE_V1.replace('"version":1', '"version":2')
    store(page.context.new_page(), site, [(KEY, newer)])
    expect(page.locator(".nono-warnings")).to_contain_text("A newer version of this site")
    before = storage(page)
    square(page, 0, 2).click()
    assert marks(page)[0] == "#?#???????"
    page.goto(site.url("gallery/"))
    page.wait_for_selector(".nono-figures")
    assert storage(page) == before
    assert before[KEY] == newer


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_and_says_it_cannot_save(page, site, script):
    page.add_init_script(script)
    open_puzzle(page, site, TINY)
    square(page, 2, 2).click()
    expect(page.locator(".nono-warnings")).to_contain_text("cannot be saved")
    act(page, "undo")
    fill_solution(page)


def test_an_export_merges_into_another_browser(page, open_page, site):
    store(page, site, [won_save("2026-12-01"), ("nono:aside:old", "unreadable")])
    drag(open_puzzle(page, site), (4, 0), (4, 9))
    act(page, "settings")
    with page.expect_download() as download:
        act(page, "export")

    other = without_python(open_page())
    store(other, site, [won_save("2026-12-02")])
    square(open_board(other, site.url("daily/2026-12-01/")), 0, 0).click()
    other.goto(site.url("gallery/"))
    for _ in range(2):
        result = import_file(other, download.value.path().read_bytes())
        expect(result).to_have_text("Merged 2 puzzles into your progress.")
        expect(other.locator(".nono-tile")).to_have_count(3)
    assert len(json.loads(storage(other)[won_save("2026-12-01")[0]])["wins"]) == 1
    assert storage(other)["nono:aside:old"] == "unreadable"
    assert marks(open_puzzle(other, site))[4] == "#" * 10


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_export_opens_on_the_board(page, site, encoding):
    act(open_puzzle(page, site), "settings")
    expect(import_file(page, EXPORT_V1.encode(encoding))).to_contain_text("Merged 1 puzzle ")
    assert marks(page)[0] == "????##????"
    expect(page.locator(".nono-timer")).to_be_hidden()


def test_a_refused_import_changes_nothing(page, site):
    store(page, site, [won_save("2026-12-01")])
    page.goto(site.url("archive/"))
    # The archive notes which old wins are this site's.
    page.wait_for_function("Object.keys(localStorage).some((key) => /^nono:dailies/.test(key))")
    before = storage(page)
    damaged = EXPORT_V1.replace('"saves":{', f'"saves":{{"{TINY.id}":{SAVE_V1.replace("13", "1")},')
    for content, cause in [
        (EXPORT_V1 + " " * 10_000_000, "larger than 10 MB"),
        ("width 3", "not a progress file"),
        (EXPORT_V1.replace('"version":1', '"version":2', 1), "newer version"),
        ('{"format":"nono-progress","version":1,"saves":[]}', "not a progress file"),
        (damaged.replace('"#13"', '"#100"'), "Puzzle 2 in this file is damaged"),
    ]:
        expect(import_file(page, content.encode())).to_contain_text(cause)
        assert storage(page) == before

    page.evaluate(
        """(key) => {
          const { setItem } = Storage.prototype;
          Storage.prototype.setItem = function (name, value) {
            if (name === key) throw new DOMException("", "QuotaExceededError");
            setItem.call(this, name, value);
          };
        }""",
        KEY,
    )
    expect(import_file(page, damaged.encode())).to_contain_text("blocked or full")
    assert storage(page) == before
