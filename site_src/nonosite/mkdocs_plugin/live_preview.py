"""What makes a preview's rebuilds quick."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_DATED = re.compile(r"/daily/(\d{4}-\d\d-\d\d)(/|/index\.html)?$")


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
