import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

import sites

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def corpus():
    if not sites.CORPUS.is_dir():
        pytest.skip(
            f"the puzzle corpus is absent from {sites.CORPUS}; NONO_CORPUS names its folder"
        )
    return sites.CORPUS


def pytest_collection_modifyitems(items):
    for item in items:
        if {"browser", "built_site"} & set(item.fixturenames):
            item.add_marker("full")


@pytest.fixture(scope="session")
def build_once(tmp_path_factory, worker_id):
    """Builds a project's site once for all the test processes."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def build(project, name):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                sites.build(project, shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return build


@pytest.fixture(scope="session")
def built_site(build_once):
    """The repository's own site. NONO_TEST_SITE reuses a build of it."""
    ready = os.environ.get("NONO_TEST_SITE")
    return Path(ready) if ready else build_once(sites.REPOSITORY, "site")


@pytest.fixture(scope="session")
def released_site(build_once):
    """A small site written for release ac63339, with every option on."""
    return build_once(sites.REPOSITORY / "tests/release/site", "released-site")
