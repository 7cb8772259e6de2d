"""The MkDocs plugin `nonogram`: it makes a `Plan`, then hands each event to a `Build`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from nonosite.errors import SiteError, did_you_mean
from nonosite.markup.compiled_templates import CompiledTemplates
from nonosite.mkdocs_plugin.build import Build
from nonosite.mkdocs_plugin.dailies_lock import note_dailies
from nonosite.mkdocs_plugin.live_preview import stamping_on_request
from nonosite.mkdocs_plugin.markdown_pages import BlockCache
from nonosite.mkdocs_plugin.options import PluginOptions
from nonosite.mkdocs_plugin.plan import Plan, make_plan
from nonosite.mkdocs_plugin.preflight import check_site_dir
from nonosite.mkdocs_plugin.search import BlocksAside
from nonosite.publish import site_folder


@contextmanager
def _stopping_the_build() -> Iterator[None]:
    try:
        yield
    except SiteError as error:
        raise PluginError(str(error)) from None


class NonogramPlugin(BasePlugin[PluginOptions]):  # type: ignore[no-untyped-call]
    """One instance serves all the builds of a preview."""

    def __init__(self) -> None:
        self._preview = False
        self._is_dirty = False
        self._record: site_folder.Record | None = None
        self._stamps_on_request = False
        self._blocks = BlockCache()
        self._aside = BlocksAside()
        self._plan: Plan | None = None
        self._latest: Build | None = None
        # mkdocs-static-i18n runs a build for each further language inside the first.
        self._unfinished: list[Build] = []

    @property
    def _build(self) -> Build:
        assert self._latest, "MkDocs sends on_files before any event of a page"
        return self._latest

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        # MkDocs only warns of an unknown option, which would hide a misspelt one.
        known = list(PluginOptions())
        file = Path(config_file_path or "mkdocs.yml").name
        for name in options:
            if name not in known:
                advice = did_you_mean(str(name), known) or f"; the options are {', '.join(known)}"
                return [(name, ValidationError(f"{file} names an unknown option{advice}"))], []
        return super().load_config(options, config_file_path)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = command == "serve"
        self._is_dirty = dirty

    # Last, so that it reads the settings as other plugins leave them.
    @event_priority(-200)
    def on_config(self, config: MkDocsConfig) -> None:
        # MkDocs empties the site's folder soon after this, so all that can fail is done here.
        with _stopping_the_build():
            self._plan = make_plan(self.config, config, self._blocks, self._preview)

    @event_priority(-200)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        # A preview has a folder of its own, and a build within a build empties nothing.
        if not (self._preview or self._is_dirty or self._unfinished):
            with _stopping_the_build():
                check_site_dir(config)

    # Last, so that the pages of other plugins are there, and known to be theirs.
    @event_priority(-100)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        assert self._plan
        if not (self._preview or self._unfinished):
            folders = Path(config.site_dir), Path(config.docs_dir)
            self._record = site_folder.Record(*folders, is_emptied=not self._is_dirty)
        with _stopping_the_build():
            self._latest = Build(self._plan, files, config, self._blocks)
        self._unfinished.append(self._latest)

    def on_page_markdown(self, markdown: str, *, page: Page, **_: Any) -> str:
        with _stopping_the_build():
            return self._build.markdown(markdown, page)

    def on_page_content(self, html: str, *, page: Page, **_: Any) -> str:
        with _stopping_the_build():
            return self._build.body(html, page)

    def on_env(self, env: Environment, **_: Any) -> None:
        env.bytecode_cache = env.bytecode_cache or CompiledTemplates()
        env.globals["nono"] = self._build.site.root_context()
        env.globals["nono_code"] = self._build.code_folder

    @event_priority(50)
    def _before_search(
        self, context: TemplateContext, *, page: Page, nav: Navigation, **_: Any
    ) -> None:
        self._build.prepare_theme(context, page, nav)
        page.content = self._aside.take_out(page.content or "")

    @event_priority(-1)
    def _after_search(self, context: TemplateContext, *, page: Page, **_: Any) -> None:
        page.content = self._aside.put_back(page.content or "")

    on_page_context = CombinedEvent(_before_search, _after_search)

    # Before a minifier, which would change the markup that we look for.
    @event_priority(25)
    def on_post_page(self, output: str, *, page: Page, **_: Any) -> str:
        return self._build.document(output, page)

    @event_priority(25)
    def on_post_template(self, output_content: str, *, template_name: str, **_: Any) -> str:
        if template_name == "404.html":
            return self._build.not_found_document(output_content)
        return output_content

    # Last, so that the offline list holds what other plugins write.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        build = self._unfinished.pop()
        build.read_shells()
        build.write_own_files()
        if not self._stamps_on_request:
            build.dated_pages.write_all()
        if not self._unfinished:
            self._finish_record()
        if self._plan and not self._preview:
            note_dailies(self._plan.content, config)

    def on_build_error(self, *, error: Exception) -> None:
        self._unfinished.clear()
        self._finish_record()

    def on_shutdown(self) -> None:
        self._finish_record()

    def _finish_record(self) -> None:
        if self._record:
            self._record.finish()
        self._record = None

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        server.set_app(
            stamping_on_request(
                server.serve_request, lambda day: self._build.dated_pages.write(day)
            )
        )
        self._stamps_on_request = True
        assert self._plan
        for path in [*self._plan.content.settings.paths.values(), *self._plan.block_files]:
            server.watch(str(path))
