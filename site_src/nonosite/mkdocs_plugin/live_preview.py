"""What makes a preview's rebuilds quick."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from jinja2 import Template
from jinja2.bccache import Bucket, BytecodeCache
from mkdocs.structure.pages import Page

_NOTHING = Template("")
_DATED = re.compile(r"/daily/(\d{4}-\d\d-\d\d)(/|/index\.html)?$")


class CompiledTemplates(BytecodeCache):
    """Outlives each build's Jinja environment. Jinja checks these against the source."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._compiled.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


class ThemedTwins:
    """Spares the theme an untranslated twin when it would only draw the same page again.

    The original is drawn at every build. If that has come out as before, so have the settings and
    templates that the two share.
    """

    def __init__(self) -> None:
        self._inputs: dict[str, object] = {}
        self._drawn: dict[str, tuple[object, str]] = {}

    def foresee(self, twin: Page, inputs: object) -> None:
        """Call this once the original is drawn, with its HTML among the inputs."""
        self._inputs[twin.url] = inputs
        if twin.url in self._drawn and self._drawn[twin.url][0] == inputs:
            twin.meta["template"] = _NOTHING

    def html(self, html: str, page: Page) -> str:
        """What the theme has just drawn, or else what it drew before."""
        if page.meta.get("template") is _NOTHING:
            return self._drawn[page.url][1]
        self._drawn[page.url] = (self._inputs.pop(page.url, None), html)
        return html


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
