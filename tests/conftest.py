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


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """The repository's own site, built once for all test processes. NONO_TEST_SITE reuses one."""
    if ready := os.environ.get("NONO_TEST_SITE"):
        return Path(ready)
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent
    with FileLock(shared / "site.lock"):
        if not (shared / "site.done").exists():
            sites.build(sites.REPOSITORY, shared / "site")
            (shared / "site.done").touch()
    return shared / "site"
