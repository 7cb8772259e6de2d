import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import requests

from nonosite.downloads.http import RETRIES, get

BODY = b"0123456789"
AT_ONCE = RETRIES.new(backoff_factor=0)


@contextmanager
def server(replies):
    """Gives each reply in turn, taking it off the list: a status, or "cut" for half a body."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            reply = replies.pop(0)
            self.send_response(200 if reply == "cut" else reply)
            self.send_header("Content-Length", len(BODY))
            self.end_headers()
            self.wfile.write(BODY[:5] if reply == "cut" else BODY)

    with HTTPServer(("127.0.0.1", 0), Handler) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/"
        host.shutdown()


def test_a_busy_server_and_a_cut_body_are_tried_again():
    with server([429, 503, "cut", 500, 200]) as url:
        response = get(url, AT_ONCE)
    assert (response.status_code, response.content) == (200, BODY)


@pytest.mark.parametrize(("status", "tries"), [(404, 1), (502, 5)])
def test_the_last_refusal_is_the_answer(status, tries):
    replies = [status] * 9
    with server(replies) as url:
        assert get(url, AT_ONCE).status_code == status
    assert len(replies) == 9 - tries


def test_a_body_that_is_always_cut_is_an_error():
    with server(["cut"] * 5) as url, pytest.raises(requests.exceptions.ChunkedEncodingError):
        get(url, AT_ONCE)
