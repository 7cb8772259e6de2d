"""The MkDocs plugin `nonogram`: it checks the options and hands each event to a `Build`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from nonosite.errors import SiteError, did_you_mean
from nonosite.mkdocs_plugin.build import Build
from nonosite.mkdocs_plugin.live_preview import CompiledTemplates, ThemedTwins, stamping_on_request
from nonosite.mkdocs_plugin.options import Options


@contextmanager
def _stopping_the_build() -> Iterator[None]:
    try:
        yield
    except SiteError as error:
        raise PluginError(str(error)) from None


class NonogramPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    _preview = False
    _stamps_on_request = False
    _templates = CompiledTemplates()
    _twins = ThemedTwins()
    _build: Build

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        # MkDocs only warns of an unknown option, which would hide a misspelt one.
        known = list(Options())
        file = Path(config_file_path or "mkdocs.yml").name
        for name in options:
            if name not in known:
                advice = did_you_mean(str(name), known) or f"; the options are {', '.join(known)}"
                return [(name, ValidationError(f"{file} names an unknown option{advice}"))], []
        return super().load_config(options, config_file_path)

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._preview = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        # MkDocs empties the site's folder soon after this, so all that can fail is done here.
        with _stopping_the_build():
            self._build = Build(self.config, config, self._preview)

    # Last, so that the pages of other plugins are there, and known to be theirs.
    @event_priority(-100)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        with _stopping_the_build():
            self._build.add_pages(files)

    def on_page_markdown(self, markdown: str, *, page: Page, **_: Any) -> str:
        with _stopping_the_build():
            return self._build.markdown(markdown, page)

    def on_page_content(self, html: str, *, page: Page, **_: Any) -> str:
        with _stopping_the_build():
            return self._build.body(html, page)

    def on_nav(self, nav: Navigation, **_: Any) -> None:
        self._build.nav = nav

    def on_env(self, env: Environment, **_: Any) -> None:
        if self._preview:
            env.bytecode_cache = env.bytecode_cache or self._templates
        self._build.prepare_theme(env)

    @event_priority(50)
    def on_page_context(self, context: TemplateContext, *, page: Page, **_: Any) -> None:
        self._build.speak_language_of(page, context)

    def on_post_page(self, output: str, *, page: Page, **_: Any) -> str:
        if self._preview:
            output = self._twins.html(output, page)
            for twin, inputs in self._build.untranslated_twins(page):
                self._twins.foresee(twin, (output, inputs))
        return self._build.document(output, page)

    def on_post_template(self, output_content: str, *, template_name: str, **_: Any) -> str:
        if template_name == "404.html":
            return self._build.error_document(output_content)
        return output_content

    # Last, so that the offline list holds what other plugins write.
    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self._build.finish()
        if not self._stamps_on_request:
            self._build.stamp_all_days()

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        server.set_app(stamping_on_request(server.serve_request, lambda d: self._build.stamp(d)))
        self._stamps_on_request = True
        for path in self.config.paths.values():
            server.watch(str(path))
