"""Material's search, in the reader's language. `publish/search_index.py` says how."""

import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from nonosite.markup.page import PageContext
from nonosite.mkdocs_plugin.plan import Plan
from nonosite.mkdocs_plugin.site_map import SiteMap
from nonosite.publish.search_index import write_search_indexes

_BASE = re.compile(r'(<script id="__config"[^<]*?"base": ")[^"]*')
_BLOCK = re.compile(r"(<nono-block [^>]*>)(.*?)</nono-block>", re.DOTALL)
_PUT_ASIDE = re.compile(r"<!--nono-aside-(\d+)-->")


class BlocksAside:
    """The search leaves blocks out, but would first parse every square of them."""

    def __init__(self) -> None:
        self._bodies: list[str] = []

    def take_out(self, html: str) -> str:
        def swap(block: re.Match[str]) -> str:
            self._bodies.append(block[2])
            return f"{block[1]}<!--nono-aside-{len(self._bodies) - 1}--></nono-block>"

        return _BLOCK.sub(swap, html)

    def put_back(self, html: str) -> str:
        bodies, self._bodies = self._bodies, []
        return _PUT_ASIDE.sub(lambda mark: bodies[int(mark[1])], html) if bodies else html


class Search:
    def __init__(self, plan: Plan, site: SiteMap, config: MkDocsConfig) -> None:
        self._plan, self._site, self._config = plan, site, config
        is_multilingual = len(site.addresses.languages) > 1
        # Material's menu of versions reads the same base address, and must find it unmoved.
        is_parted = is_multilingual and not config.extra.get("version")
        is_wanted = is_parted or (bool(plan.generated) and not is_multilingual)
        self._is_on = is_wanted and config.theme.name == "material"

    def pointed(self, html: str, page: PageContext) -> str:
        """The page, told to use its own language's index."""
        prefix = page.addresses.prefix(page.locale.code)
        if not (self._is_on and prefix):
            return html
        return _BASE.sub(rf"\g<1>{page.relative(prefix)}", html, count=1)

    def write_indexes(self) -> None:
        if not self._is_on:
            return
        site, files = self._site, self._site.files.src_uris
        write_search_indexes(
            Path(self._config.site_dir),
            site.addresses,
            self._plan.content.locales,
            {files[p.source].url: p for p in self._plan.generated.values() if p.is_in_sitemap},
            [files[source].url for source in site.originals],
        )
