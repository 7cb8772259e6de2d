from playwright.sync_api import expect

import plain
from nonocore.practice import exercise
from playing import PHONE, looks, without_python

MARKS = {"filled": "#", "empty": ".", "unknown": "?"}


def open_practice(page, site, address):
    page.goto(site.url(address))
    practice = page.locator("nono-practice").first
    expect(practice.locator("[data-action=check]")).to_be_visible()
    return practice


def squares(practice):
    return practice.locator(".nono-practice-line .nono-squares button")


def line_and_answer(practice):
    clue = practice.locator(".nono-practice-line .nono-strip-clue b").all_inner_texts()
    names = squares(practice).evaluate_all("(all) => all.map((square) => square.dataset.holds)")
    line = "".join(MARKS[name] for name in names)
    return line, plain.solve_line([int(run) for run in clue if run != "0"], line)


def solve(practice):
    for cell, (mark, right) in enumerate(zip(*line_and_answer(practice), strict=True)):
        if mark != right:
            squares(practice).nth(cell).press("f" if right == "#" else "x")
    practice.locator("[data-action=check]").click()
    expect(practice.get_by_role("status").last).to_contain_text("Exactly right")


def go_on(practice):
    practice.locator("[data-action=next]").click()
    expect(practice.locator("[data-action=check]")).to_be_visible()


def test_a_streak_grows_over_new_lines_and_a_hint_does_not_add_to_it(page, site, axe):
    practice = open_practice(page, site, "learn/edges/")
    for _ in range(5):
        before = line_and_answer(practice)
        solve(practice)
        go_on(practice)
        expect(squares(practice).first).to_be_focused()
        assert line_and_answer(practice)[0] != before[1]
    expect(practice).to_contain_text("Streak: 5")
    assert page.evaluate("JSON.parse(localStorage['nono:course']).techniques") == ["edge"]

    practice.get_by_role("button", name="Hint").click()
    expect(practice.locator(".nono-why")).to_be_visible()
    expect(practice.locator(".nono-working")).not_to_contain_text("Fill square")
    solve(practice)
    expect(practice.locator(".nono-working").first).to_contain_text("Fill square")
    expect(practice).to_contain_text("Streak: 5")
    axe(page)


def test_each_kind_of_slip_is_told_and_can_be_put_right(page, site, axe):
    practice = open_practice(page, site, "learn/overlap/")
    practice.locator("[data-action=check]").click()
    expect(practice).to_contain_text("At least one square is certain")

    line, answer = line_and_answer(practice)
    wrong, missed, *rest = (cell for cell in range(len(line)) if line[cell] != answer[cell])
    unproved = answer.index("?")
    for cell, key in ((wrong, "x"), (unproved, "f"), *((cell, "f") for cell in rest)):
        squares(practice).nth(cell).press(key)
    practice.locator("[data-action=check]").click()
    expect(practice).to_contain_text(f"Wrong: square {wrong + 1} needs")
    expect(practice).to_contain_text(f"Missed: square {missed + 1} is")
    expect(practice).to_contain_text(f"This fits the clue too, with square {unproved + 1} empty")
    axe(page)

    for cell, key in ((wrong, "f"), (missed, "f"), (unproved, "Delete")):
        squares(practice).nth(cell).press(key)
    expect(practice).to_contain_text("Exactly right")
    expect(practice).to_contain_text("Streak: 0")


def test_a_double_tap_on_check_leaves_the_verdict(open_page, site):
    page = open_page(**PHONE)
    practice = open_practice(page, site, "practice/#overlap")
    expect(practice).to_have_attribute("data-python", "ready")
    squares(practice).first.tap()
    practice.locator("[data-action=check]").dblclick()
    expect(practice.locator("[data-action=next]")).to_be_enabled()
    expect(practice).to_contain_text("Missed:")


def test_a_change_of_language_keeps_the_line_and_given_squares_look_given(page, site):
    practice = open_practice(without_python(page), site, "practice/#edge")
    line, _ = line_and_answer(practice)
    given, own = (squares(practice).nth(line.index(mark)) for mark in "#?")
    own.click()
    page.mouse.move(0, 0)
    assert abs(looks(given).getpixel((20, 20))[0] - looks(own).getpixel((20, 20))[0]) > 40
    practice.locator("[data-action=check]").click()
    page.click(".nono-languages summary")
    page.get_by_role("link", name="Deutsch").click()
    expect(practice.locator("[data-action=next]")).to_have_text("Nächste Linie")
    expect(own).to_have_attribute("data-holds", "filled")


def test_a_colour_that_the_crossing_clue_lacks_is_wrong_and_the_right_one_is_right(page, site, axe):
    first = exercise("shared-colour", 2).as_json()
    practice = open_practice(page, site, "practice/#shared-colour")
    barred = first["crossing"]["a"].index("?")
    squares(practice).nth(barred).press("1")
    practice.locator("[data-action=check]").click()
    expect(practice).to_contain_text(f"Wrong: square {barred + 1} needs another mark")
    axe(page)
    for cell, mark in enumerate(first["answer"]):
        squares(practice).nth(cell).press({"a": "1", "b": "2"}.get(mark, mark))
    expect(practice).to_contain_text("Exactly right")
    go_on(practice)
    expect(practice.locator(".nono-practice-crossing [role=img]")).to_have_count(2)


def test_the_first_line_needs_no_python_and_the_next_comes_after_a_retry(page, site):
    page.context.route("**/assets/nono/python/**", lambda route: route.abort())
    practice = open_practice(page, site, "learn/edges/")
    solve(practice)
    practice.locator("[data-action=next]").click()
    expect(practice).to_have_attribute("data-python", "failed")
    page.context.unroute("**/assets/nono/python/**")
    practice.locator(".nono-python button").click()
    expect(practice.locator("[data-action=check]")).to_be_visible()


def test_the_address_chooses_the_technique(open_page, site, axe):
    page = open_page(viewport={"width": 360, "height": 740}, color_scheme="dark")
    practice = open_practice(page, site, "practice/#small-gap")
    expect(practice.locator("[aria-current]")).to_have_text("Small gap")
    lesson = practice.get_by_role("link", name="Read the lesson")
    expect(lesson).to_have_attribute("href", site.url("learn/crossing-out/#small-gap"))

    practice.get_by_role("link", name="Join").click()
    expect(practice).to_have_attribute("data-technique", "join")
    solve(practice)
    expect(practice.locator(".nono-technique").first).to_have_text("Join")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    axe(page)
    page.go_back()
    expect(practice).to_have_attribute("data-technique", "small-gap")


def test_without_javascript_each_technique_has_an_exercise_and_its_answer(open_page, site):
    page = open_page(java_script_enabled=False)
    page.goto(site.url("practice/"))
    expect(page.locator(".nono-practice-line:visible")).to_have_count(13)
    page.locator("nono-practice summary").first.click()
    expect(page.locator(".nono-working").first).to_be_visible()
