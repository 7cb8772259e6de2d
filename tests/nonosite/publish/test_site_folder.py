"""A build deletes only what a build wrote."""

import time

import pytest

import sites
from nonosite.errors import SiteError
from nonosite.publish.site_folder import check_is_disposable, finish_record, start_record
from own_site import write_site

PAGES = ["index.html", "404.html", "sitemap.xml.gz", "assets/stylesheets/main.css"]
FIRST_RELEASE = ["jam.png", *PAGES, "assets/nono/python/python.e14d49ceca9b.wasm"]


def fill(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("t")


@pytest.mark.parametrize(
    "names", [["assets/a.png", "thesis.docx"], ["index.html"], PAGES, ["notes/.secret"]]
)
def test_a_folder_that_only_looks_like_a_site_is_refused(tmp_path, names):
    fill(tmp_path, *names)
    with pytest.raises(SiteError, match="not a built site"):
        check_is_disposable(tmp_path, is_the_sites_own=False)


@pytest.mark.parametrize(
    ("names", "record", "is_own"),
    [
        (FIRST_RELEASE, None, False),
        (PAGES, None, True),
        (["jam.png", *PAGES], finish_record, False),
        (PAGES, start_record, False),
    ],
    ids=["first release", "before the plugin", "recorded", "killed"],
)
def test_a_build_may_go_until_someone_adds_to_it(tmp_path, names, record, is_own):
    fill(tmp_path, *names)
    if record:
        record(tmp_path)
    fill(tmp_path, ".git/HEAD", ".nojekyll", "assets/.DS_Store")
    check_is_disposable(tmp_path, is_own)

    time.sleep(0.05)  # Longer than a tick of the file system's clock.
    fill(tmp_path, "drafts/thesis.docx")
    with pytest.raises(SiteError, match=r"would delete drafts/thesis\.docx in"):
        check_is_disposable(tmp_path, is_own)

    # These could pass for a site's, and come after the thesis.
    fill(tmp_path, "assets/photo.jpg", "notes/index.html")
    with pytest.raises(SiteError, match=r"photo\.jpg, drafts/thesis\.docx, notes/index\.html in"):
        check_is_disposable(tmp_path, is_own)


@pytest.mark.full
def test_the_command_replaces_its_own_build_and_nothing_else(tmp_path):
    project, site = tmp_path / "project", tmp_path / "x"
    write_site(project, site_dir="../x")
    for _ in range(2):
        sites.build(project, site)
    fill(site, "assets/mine.html")
    result = sites.nono("build", cwd=project)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert "assets/mine.html" in result.stderr
    assert (site / "assets/mine.html").exists()
