from playwright.sync_api import expect


def test_stepping_through_a_solution_needs_no_python(open_page, site, axe):
    page = open_page(viewport={"width": 360, "height": 740})
    page.context.route("**/assets/nono/python/**", lambda route: route.abort())
    page.goto(site.url("learn/worked-5x5/"))
    steps = page.locator("nono-steps")
    now, grid = steps.locator(".nono-steps-now"), steps.locator(".nono-steps-grid")
    total = steps.locator("li").count()
    expect(steps).to_have_attribute("data-step", "0")
    expect(grid.locator("[data-shown]")).to_have_count(0)

    steps.locator("[data-action=next]").click()
    expect(now).to_contain_text(f"Step 1 of {total}")
    expect(now).to_contain_text("Row 1 clue 1 1 1")
    expect(now.locator(".nono-why")).to_be_visible()
    expect(grid.locator("i[data-row='0'][data-current][data-fresh]")).to_have_count(5)

    page.keyboard.press("ArrowRight")
    expect(grid.locator("[data-shown]")).to_have_count(10)
    expect(grid.locator("[data-fresh]")).to_have_count(5)
    axe(page)
    page.keyboard.press("End")
    expect(now).to_contain_text("Solved.")
    expect(steps.locator("[data-action=next]")).to_be_focused()

    steps.get_by_role("slider").fill(f"{total}")
    expect(now).to_contain_text("Column 5")
    expect(grid.locator("[data-shown]")).to_have_count(25)

    steps.get_by_role("slider").fill("3")
    page.reload()
    steps.locator("[data-action=previous]").click()
    expect(steps).to_have_attribute("data-step", "2")
    page.keyboard.press("Home")
    expect(grid.locator("[data-shown], [data-current]")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_without_javascript_the_steps_are_a_list(open_page, site):
    page = open_page(java_script_enabled=False)
    page.goto(site.url("learn/worked-5x5/"))
    expect(page.locator("nono-steps li").last).to_be_visible()
    expect(page.locator("nono-steps li").first).to_contain_text("Fill squares 1, 3 and 5.")
    expect(page.locator(".nono-steps-now")).to_be_hidden()
