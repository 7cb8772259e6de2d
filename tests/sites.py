"""Building sites, and serving them as any static host would."""

import os
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

REPOSITORY = Path(__file__).parents[1]
NONO = [sys.executable, "-c", "from nonosite.cli import main; main()"]
CORPUS = Path(os.environ.get("NONO_CORPUS") or REPOSITORY.parent / "shared" / "corpus")
SUB_PATH = "/nonograms/"
BUILD_DATE = "2026-12-25"


def nono(*arguments, cwd=REPOSITORY, **options):
    command = [*NONO, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)


def build(project, site_dir):
    result = nono("build", "--date", BUILD_DATE, "--site-dir", site_dir, cwd=project)
    assert result.returncode == 0, result.stderr
    return result


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=str(host.folder))

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path[len(SUB_PATH) - 1 :] if inside else "/outside-the-site")

    def log_request(self, code="-", size="-"):
        self.host.requests.append((self.path.removeprefix(SUB_PATH), int(code)))

    def log_message(self, *_):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(*_)


class Host:
    """A plain file server with `folder` under a sub-path. `requests` holds (path, status)."""

    handler = Handler

    def __init__(self, folder):
        self.folder = Path(folder)
        self.requests = []
        self._server = _Server(("127.0.0.1", 0), partial(self.handler, self))
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=partial(self._server.serve_forever, 0.05), daemon=True).start()

    def url(self, path=""):
        return self.origin + SUB_PATH + path

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
