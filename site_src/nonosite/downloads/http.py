"""One GET, tried again when the server is busy or the connection drops."""

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry

STALL_SECONDS = 60
RETRIES = Retry(
    total=4,
    connect=1,
    other=0,
    status_forcelist=[429, *range(500, 600)],
    backoff_factor=1,
    retry_after_max=60,
    raise_on_status=False,
)


def get(url: str, retries: Retry | None = None) -> requests.Response:
    retries = retries or RETRIES
    with requests.Session() as session:
        for scheme in "http://", "https://":
            session.mount(scheme, HTTPAdapter(max_retries=retries))
        try:
            return session.get(url, timeout=STALL_SECONDS)
        except requests.exceptions.ChunkedEncodingError as cut:
            if not retries.total:
                raise
            # Requests reads the body after urllib3 has let go, so urllib3 is told of the cut.
            retries = retries.increment("GET", url, error=cut.args[0])
    retries.sleep()
    return get(url, retries)
