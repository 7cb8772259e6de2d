"""One build: what happens to each page between MkDocs reading it and writing it."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, get_files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_build_datetime
from mkdocs.utils.templates import TemplateContext

from nonosite.bundle import service_worker
from nonosite.bundle.assets import Assets
from nonosite.bundle.pyodide import runtime_files
from nonosite.markup.addresses import Addresses, page_name
from nonosite.markup.page import PageContext
from nonosite.mkdocs_plugin import material, preflight, translations
from nonosite.mkdocs_plugin.markdown_pages import Bodies, check_blocks
from nonosite.mkdocs_plugin.options import Options
from nonosite.publish.content import Content, level_of
from nonosite.publish.dated_pages import DayShell
from nonosite.publish.generated_pages import CHECKER, DAY_SHELL, EMBED, Section, sections_of
from nonosite.puzzles.schedule import days


class Build:
    nav: Navigation

    def __init__(self, options: Options, config: MkDocsConfig, preview: bool) -> None:
        self._options = options
        self._config = config
        self._preview = preview
        preflight.check_folders(options, config)
        today = get_build_datetime().date()
        self._content = Content(options, material.languages(options, config), today)
        self._locales = self._content.locales
        self._data = self._content.data
        self._sections = {section.name: section for section in sections_of(self._content)}
        self._check_docs()
        self._runtime = runtime_files(options.paths.get("runtime"))
        self._theme = material.Theme(config, options.look)
        self._day_shells: list[DayShell] = []

    def _check_docs(self) -> None:
        files = get_files(self._config)
        unused = preflight.unused_translations(files, self._options.languages)
        self._unused = {file.src_uri for file in unused}
        for file in files.documentation_pages():
            if page_name(file.src_uri) == CHECKER:
                self._sections.pop(CHECKER, None)
            preflight.check_address(file, self._sections)
            check_blocks(file, self._options.daily)

    def add_pages(self, files: Files) -> None:
        for file in [file for file in files if file.src_uri in self._unused]:
            files.remove(file)
        for section in self._sections.values():
            files.append(translations.unlisted_page(self._config, section.source))
        linked = {*self._sections, CHECKER, "", "credits"} - {DAY_SHELL}
        pages = {
            name: file.url.removeprefix("./")
            for file in files.documentation_pages()
            if (name := page_name(file.src_uri)) in linked or name.startswith("learn")
        }
        self._files = files
        self._addresses = Addresses(pages, tuple(self._content.languages))
        self._originals = translations.add_twins(files, self._config, self._addresses)
        locales = self._locales.values()
        self._assets = Assets(locales, self._addresses, self._data, self._runtime)
        # The assets' hash covers the messages, the addresses and the schedule.
        self._bodies = Bodies(files, self._originals, (self._assets.folder, self._content.today))

    def _section(self, page: Page) -> Section | None:
        return self._sections.get(page_name(self._addresses.split(page.file.src_uri)[1]))

    def _context(self, page: Page) -> PageContext:
        locale = self._locales[self._addresses.split(page.file.src_uri)[0]]
        shared = {"content": self._content, "level_of": level_of}
        return PageContext(locale, page.url, self._addresses, shared)

    def markdown(self, markdown: str, page: Page) -> str:
        page.update_date = self._content.today.isoformat()
        return self._bodies.markdown(markdown, page)

    def body(self, html: str, page: Page) -> str:
        context = self._context(page)
        if section := self._section(page):
            return self._section_body(section, page, context)
        return self._bodies.html(html, page, context)

    def _section_body(self, section: Section, page: Page, context: PageContext) -> str:
        # Material writes titles into pages as they are, so they are made safe here.
        title = escape(section.title(context.locale))
        hidden = ["toc", "footer", *["navigation"] * self._options.look]
        page.meta = {"title": title, "hide": hidden, "search": {"exclude": True}}
        if section.name in (DAY_SHELL, EMBED):
            page.canonical_url = page.abs_url = None  # Keeps it out of the sitemap.
        html = str(context.render(f"nono/pages/{section.template}.html", **section.variables))
        # The theme may be in a language that there are no messages for.
        code = context.locale.code
        is_foreign = not self._options.languages and self._config.theme.get("language") != code
        if is_foreign and section.name != EMBED:
            return f'<div lang="{code}">{html}</div>'
        return html

    def prepare_theme(self, env: Environment) -> None:
        self._navs = {
            code: translations.translated_navigation(self.nav, self._files, prefix, locale)
            for code, locale in self._locales.items()
            if (prefix := self._addresses.prefix(code))
        }
        env.globals["nono"] = self._root_context()

    def _root_context(self) -> PageContext:
        return PageContext(self._locales[self._addresses.languages[0]], "", self._addresses)

    def speak_language_of(self, page: Page, variables: TemplateContext) -> None:
        context = self._context(page)
        variables["nav"] = self._navs.get(context.locale.code, self.nav)
        variables["nono"] = context  # type: ignore[typeddict-unknown-key]
        if len(self._addresses.languages) > 1:
            below = self._addresses.split(page.file.src_uri)[1]
            twins = {
                code: locale
                for code, locale in self._locales.items()
                if self._addresses.prefix(code) + below in self._files.src_uris
            }
            self._theme.speak(context, twins)

    def untranslated_twins(self, page: Page) -> Iterator[tuple[Page, object]]:
        """Each with what its HTML depends on, beyond all that it shares with `page`."""
        for code, nav in self._navs.items():
            file = self._files.get_file_from_path(self._addresses.prefix(code) + page.file.src_uri)
            if file and file.page and file.src_uri in self._originals:
                titles = [listed.title for listed in nav.pages]
                yield file.page, (file.page.content, titles, self._assets.folder)

    def document(self, html: str, page: Page) -> str:
        context = self._context(page)
        section = self._section(page)
        name = section.name if section else None
        if name == EMBED:
            html = page.content or ""
            return _with_head(html, self._assets.tags(html, context, [], []))
        html = self._bodies.draw_excerpts(html, context)
        multilingual = len(self._addresses.languages) > 1
        is_app = self._options.offline and not self._preview
        scripts = ["page/languages.js"] * multilingual + ["page/offline.js"] * is_app
        tags = self._assets.tags(html, context, ["look"] * self._options.look, scripts)
        tags += str(context.render("nono/head.html", is_app=is_app, is_shell=name == DAY_SHELL))
        html = _with_head(html, tags)
        if multilingual:
            html = material.with_language(html, context)
        if name == DAY_SHELL:
            self._day_shells.append(DayShell(html, context))
        return html

    def error_document(self, html: str) -> str:
        """The 404 page is served at any depth, so its addresses start from the host's root."""
        if not self._options.look:
            return html
        tags = self._assets.tags("", self._root_context(), ["look"], [])
        root = urlsplit(self._config.site_url or "/").path
        return _with_head(html, tags.replace('href="', f'href="{root}'))

    def finish(self) -> None:
        site_dir = Path(self._config.site_dir)
        self._assets.write(site_dir)
        if self._options.offline and self._preview:
            service_worker.write_retiring_service_worker(site_dir)
        elif self._options.offline:
            service_worker.write_app_manifests(site_dir, self._addresses, self._config.site_name)
            service_worker.write_service_worker(site_dir, self._addresses, self._assets.folder)

    def stamp_all_days(self) -> None:
        for day in days(self._options.start, self._content.last_day):
            self.stamp(day)

    def stamp(self, day: date) -> None:
        if self._options.start <= day <= self._content.last_day:
            for shell in self._day_shells:
                shell.stamp(day, Path(self._config.site_dir))


def _with_head(html: str, tags: str) -> str:
    return html.replace("</head>", f"{tags}</head>", 1) if tags else html
