"""A static host as GitHub Pages is one: gzip and ten minutes of caching. It can be a slow one."""

import gzip
import mimetypes
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

# Lighthouse's "slow 4G".
SLOW_LATENCY = 0.15
SLOW_BYTES_PER_SECOND = 1.6e6 / 8

_CHUNK = 4096
_COMPRESSED_TYPES = ("text/", "json", "javascript", "wasm", "xml")


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        host = self.server
        path = urlsplit(self.path).path.removeprefix("/")
        try:
            body, headers = host.response(path)
        except OSError:
            self.send_error(404)
            return
        host.sent.append((path, len(body)))
        if host.is_slow:
            time.sleep(SLOW_LATENCY)
        self.send_response(200)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if not host.is_slow:
            self.wfile.write(body)
            return
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            host.wait_for_link(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """Serves `folder`, and `extra` (bytes by path). `sent` holds each path and its size."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.extra = {"empty.html": b"<!doctype html>"}
        self.sent = []
        self.is_slow = False
        self._responses = {}
        self._link = threading.Lock()
        self._link_free_at = 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def url(self, path):
        return f"http://127.0.0.1:{self.server_port}/{path}"

    def response(self, path):
        if path not in self._responses:
            name = f"{path}index.html" if path.endswith("/") or not path else path
            body = self.extra.get(name) or (self.folder / name).read_bytes()
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            headers = {"Content-Type": kind, "Cache-Control": "max-age=600"}
            if any(part in kind for part in _COMPRESSED_TYPES):
                body = gzip.compress(body, 6)
                headers["Content-Encoding"] = "gzip"
            self._responses[path] = body, headers | {"Content-Length": str(len(body))}
        return self._responses[path]

    @contextmanager
    def slowed(self):
        self.is_slow = True
        try:
            yield
        finally:
            self.is_slow = False

    def wait_for_link(self, count):
        """All connections share one link, as on a phone."""
        with self._link:
            now = time.perf_counter()
            self._link_free_at = max(self._link_free_at, now) + count / SLOW_BYTES_PER_SECOND
            wait = self._link_free_at - now
        time.sleep(wait)
