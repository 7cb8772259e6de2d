"""What makes a preview's rebuilds quick."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from jinja2.bccache import Bucket, BytecodeCache
from mkdocs.structure.pages import Page

from nonosite.publish.search_index import INDEX

_DATED = re.compile(r"/daily/(\d{4}-\d\d-\d\d)(/|/index\.html)?$")


class CompiledTemplates(BytecodeCache):
    """Outlives each build's Jinja environment. Jinja checks these against the source."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


class SearchEntries:
    """Spares Material's search the pages that it has read before, which is a fifth of a rebuild."""

    def __init__(self) -> None:
        # By address: what each page of this build holds, and the entries of the last build's.
        self._pages: dict[str, str] = {}
        self._kept: dict[tuple[str, str], list[dict[str, Any]]] = {}

    def skip_if_unchanged(self, page: Page) -> None:
        self._pages[page.url] = state = repr((page.title, page.meta, page.content))
        if (page.url, state) in self._kept:
            page.meta["search"] = {"exclude": True}

    def put_back(self, site_dir: Path) -> None:
        pages, self._pages = self._pages, {}
        if not (site_dir / INDEX).is_file():
            return
        index = json.loads((site_dir / INDEX).read_bytes())
        fresh: dict[str, list[dict[str, Any]]] = {}
        for entry in index["docs"]:
            fresh.setdefault(entry["location"].partition("#")[0], []).append(entry)
        self._kept = {key: fresh.pop(key[0], self._kept.get(key, [])) for key in pages.items()}
        docs = [entry for entries in [*self._kept.values(), *fresh.values()] for entry in entries]
        (site_dir / INDEX).write_bytes(json.dumps(index | {"docs": docs}).encode())


def stamping_on_request(serve: WSGIApplication, stamp: Callable[[date], None]) -> WSGIApplication:
    """Writes a dated page when it is asked for, and not thousands at each edit."""

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if dated := _DATED.search(environ["PATH_INFO"]):
            # The server holds a request until a rebuild is over, and so must this.
            serve(environ | {"PATH_INFO": f"{dated.string[: dated.start()]}/daily/"}, _unheard)
            with suppress(ValueError):
                stamp(date.fromisoformat(dated[1]))
        return serve(environ, start_response)

    return application


def _unheard(*_: Any) -> Callable[[bytes], object]:
    return len
