"""A preview's rebuild gives what a first build would."""

import json

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config

from own_site import write_site


@pytest.mark.full
def test_search_follows_an_edit_and_keeps_the_other_pages(tmp_path):
    write_site(tmp_path, {"practice": True, "languages": ["en", "de"]})

    def indexes(command):
        config = load_config(str(tmp_path / "mkdocs.yml"))
        config.plugins.on_startup(command=command, dirty=False)
        build(config)
        paths = sorted((tmp_path / "site").glob("**/search_index.json"))
        return [json.loads(path.read_bytes()) for path in paths]

    indexes("serve")
    (tmp_path / "docs/index.md").write_text("# Jam\n\n## Damsons\n")
    previewed = [indexes("serve"), indexes("serve")]
    built = indexes("build")
    assert previewed == [built, built]
    assert all("Damsons" in str(index) and "While it sets" in str(index) for index in built)
