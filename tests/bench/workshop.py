"""What the rows share, each made when it is first needed: a built site, its host and a browser."""

import os
import shutil
import sys
import time
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

import psutil
from playwright.sync_api import sync_playwright

import chromium
from bench.host import Host
from nonosite.bundle.pyodide import runtime_files
from sites import BUILD_DATE, REPOSITORY, SUB_PATH

NONO = (sys.executable, "-c", "from nonosite.cli import main; main()")


class Cost(NamedTuple):
    seconds: float
    memory: int


def run(command, folder):
    """The wall time and peak resident memory of a command."""
    log = folder / "output.txt"
    memory = 0
    # Or our source, which pip has not compiled as it has MkDocs's, would be compiled at each run.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    started = time.perf_counter()
    with log.open("w") as output:
        process = psutil.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                memory = max(memory, process.memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        sys.exit(log.read_text())
    return Cost(time.perf_counter() - started, memory)


class Workshop:
    def __init__(self, scratch, stack, ready_site):
        self.scratch = scratch
        self.stack = stack
        self._ready_site = ready_site

    @cached_property
    def project(self):
        """A copy of the repository's site, which a row may edit."""
        folder = self.scratch / "project"
        shutil.copytree(REPOSITORY / "docs", folder / "docs")
        # With an address, a build also draws the previews and writes the feeds.
        address = f"site_url: https://example.org{SUB_PATH}\n".encode()
        (folder / "mkdocs.yml").write_bytes(address + (REPOSITORY / "mkdocs.yml").read_bytes())
        runtime_files()  # Prepared once for a user, so no part of a build's time.
        return folder

    @cached_property
    def default_project(self):
        """The repository's site as it is, with no address."""
        folder = self.scratch / "default"
        shutil.copytree(REPOSITORY / "docs", folder / "docs")
        shutil.copy(REPOSITORY / "mkdocs.yml", folder)
        return folder

    @cached_property
    def full_build(self):
        self.build()  # It fills the cache.
        return self.build()

    def build(self, project=None):
        shutil.rmtree((project or self.project) / "site", ignore_errors=True)
        return run([*NONO, "build", "--date", BUILD_DATE], project or self.project)

    @cached_property
    def built_site(self):
        assert self.full_build
        return self.project / "site"

    @cached_property
    def site(self):
        return self._ready_site or self.built_site

    @cached_property
    def host(self):
        return self.stack.enter_context(Host(self.site))

    @cached_property
    def browser(self):
        return chromium.launch(self.stack.enter_context(sync_playwright()))

    def visitor(self, **options):
        """A browser context with nothing cached or stored."""
        context = self.browser.new_context(service_workers="block", locale="en-GB", **options)
        context.set_default_timeout(180_000)
        return context

    def renderers(self):
        """The browser's processes that run pages and their workers."""
        session = self.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        session.detach()
        return [process["id"] for process in processes if process["type"] == "renderer"]
