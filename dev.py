#!/usr/bin/env python3
"""Work on Nono with only Python installed. Each task first installs what it lacks.

  python3 dev.py serve    build the site and serve it, rebuilding on each edit
  python3 dev.py build    build the site into site/
  python3 dev.py test     run every check and test; with --quick, those that need no browser
  python3 dev.py bench    measure speed and size

Further arguments go to `nono serve`, `nono build`, pytest or the benchmark.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")

OLDEST_PYTHON = (3, 11)
OLDEST_NODE = 20
NPM = (
    "npm",
    "11.19.1",
    "sha512-ztsxKxt/kkIaAs+2i0GU6I+DRmUdrNasxTZKJe9TCdSj"
    "Kxlhah/4r/hl5ygMD6XAg1qZ9c2TNomR4qgOydp10g==",
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def require(purpose: str, *command: str) -> None:
    print(f"dev.py: {purpose}", file=sys.stderr, flush=True)
    if not succeeds(*command):
        sys.exit(f"dev.py: {purpose} failed; the cause is above")


def evaluate(imports: str, expression: str) -> str:
    """The value of a Python expression in the virtual environment."""
    program = (
        f"import {imports}, nonosite.errors\n"
        f"try: print({expression})\n"
        "except nonosite.errors.SiteError as error: raise SystemExit(f'dev.py: {error}')"
    )
    result = subprocess.run([PYTHON, "-c", program], stdout=subprocess.PIPE, text=True)
    if result.returncode:
        sys.exit(result.returncode)
    return result.stdout.strip()


def unless_done(stamp: Path, recipe: Path, install: Callable[[], None]) -> None:
    """Install, unless that has been done in this folder since the recipe last changed."""
    digest = hashlib.sha256(bytes(ROOT) + recipe.read_bytes()).hexdigest()
    if not (stamp.exists() and stamp.read_text() == digest):
        install()
        stamp.write_text(digest)


def create_venv() -> None:
    # pip is the last thing that `venv` writes, so an interrupted attempt is made again.
    if not (shutil.which("pip", path=SCRIPTS) and shutil.which("python", path=SCRIPTS)):
        require("creating .venv", sys.executable, "-m", "venv", str(VENV))


def install_packages(extra: str = "") -> None:
    create_venv()
    os.environ["PATH"] = f"{SCRIPTS}{os.pathsep}{os.environ.get('PATH', '')}"
    target = f".[{extra}]" if extra else "."
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target)
    unless_done(
        VENV / f"installed-{extra or 'site'}",
        ROOT / "pyproject.toml",
        lambda: require("installing Python packages into .venv", *pip),
    )


def has_node() -> bool:
    if not (node := shutil.which("node")):
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
    major = version.lstrip("v").partition(".")[0]
    return major.isdigit() and int(major) >= OLDEST_NODE


def install_site() -> None:
    install_packages()
    if not has_node():
        # Node compiles the site's Python to bytecode. A site works without, only slower to start.
        try:
            install_packages("node")
        except SystemExit:
            print("dev.py: carrying on without Node.js", file=sys.stderr)


def install_node_tools() -> None:
    npm = shutil.which("npm") if has_node() else None
    if not has_node():
        driver = Path(evaluate("playwright", "playwright.__file__")).with_name("driver")
        os.environ["PATH"] = f"{driver}{os.pathsep}{os.environ['PATH']}"

    def install() -> None:
        command = [npm] if npm else ["node", downloaded_npm()]
        require("installing the JavaScript checkers", *command, "ci", "--no-audit", "--no-fund")

    unless_done(ROOT / "node_modules" / ".installed", ROOT / "package-lock.json", install)


def downloaded_npm() -> str:
    return evaluate(
        "nonosite.downloads.npm",
        f"nonosite.downloads.npm.fetch_package{NPM} / 'bin' / 'npm-cli.js'",
    )


def can_use_apt() -> bool:
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def apt_installs(*packages: str) -> bool:
    print(f"dev.py: installing {', '.join(packages)}", file=sys.stderr, flush=True)
    os.environ["DEBIAN_FRONTEND"] = "noninteractive"
    install = ("apt-get", "install", "-qq", "-y", *packages)
    return succeeds("apt-get", "update", "-qq") and succeeds(*install)


def install_chromium() -> None:
    if os.environ.get("NONO_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    if not (can_use_apt() and apt_installs("chromium")):
        require("checking Playwright's Chromium", PYTHON, "-m", "playwright", "install", "chromium")


def install_test_browsers() -> None:
    """All that can be had without pip. The tests run faster in Chromium's headless shell."""
    programs = {
        "chromium-headless-shell": ["chromium-headless-shell"],
        "WebKitWebDriver": ["webkit2gtk-driver"],
        "Xvfb": ["xvfb", "xauth"],
    }
    missing = [
        name for program in programs if not shutil.which(program) for name in programs[program]
    ]
    if missing and can_use_apt():
        apt_installs(*missing)
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        print("dev.py: WebKit could not be installed, so its test is skipped", file=sys.stderr)
    install_firefox()
    install_font()


def install_firefox() -> None:
    """Debian has no geckodriver, so conda-forge's pair comes first. `tests/firefox.py` finds it."""
    folder = VENV / "firefox"
    has_firefox = any(map(shutil.which, ("firefox", "firefox-esr")))
    if (folder / "bin" / "geckodriver").exists() or (has_firefox and shutil.which("geckodriver")):
        return
    for conda in filter(shutil.which, ("micromamba", "mamba", "conda")):
        print("dev.py: installing firefox, geckodriver", file=sys.stderr, flush=True)
        source = ("--override-channels", "-c", "conda-forge")
        if succeeds(conda, "create", "-qy", "-p", str(folder), *source, "firefox", "geckodriver"):
            return
    if not (has_firefox or (can_use_apt() and apt_installs("firefox-esr"))):
        print("dev.py: Firefox could not be installed, so its test is skipped", file=sys.stderr)


def install_font() -> None:
    """One with Japanese and Korean, for the tests of `nono print`."""
    listing = ("fc-list", ":lang=ja:lang=ko")
    if shutil.which("fc-list") and subprocess.run(listing, capture_output=True).stdout:
        return
    if not (can_use_apt() and apt_installs("fontconfig", "fonts-wqy-microhei")):
        print("dev.py: no CJK font could be installed, so its tests are skipped", file=sys.stderr)


def install_runtime() -> None:
    """Before the tests, which would otherwise each set out to prepare it."""
    evaluate("nonosite.bundle.pyodide", "nonosite.bundle.pyodide.runtime_files()")


def serve(arguments: list[str]) -> bool:
    install_site()
    return succeeds(str(SCRIPTS / "nono"), "serve", *arguments)


def build(arguments: list[str]) -> bool:
    install_site()
    return succeeds(str(SCRIPTS / "nono"), "build", *arguments)


def passes(name: str, *command: str) -> bool:
    """Its output comes in one piece, since other work runs beside it."""
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    print(f"dev.py: {name}\n{result.stdout.decode(errors='replace')}", end="", flush=True)
    return result.returncode == 0


def failed_checks() -> list[str]:
    page_tests = map(str, sorted((ROOT / "tests" / "web").rglob("*.test.js")))
    tsc = ("node", "node_modules/typescript/bin/tsc", "--project")
    checks = {
        "ruff check": (PYTHON, "-m", "ruff", "check"),
        "ruff format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy", "--strict"),
        "import-linter": (str(SCRIPTS / "lint-imports"), "--no-cache"),
        "biome": ("node", "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"),
        "tsc": (*tsc, "."),
        "tsc, service worker": (*tsc, "site_src/nonosite/web/sw"),
        "node --test": ("node", "--test", "--test-reporter=dot", *page_tests),
    }
    return [name for name, command in checks.items() if not passes(name, *command)]


def build_for_tests(folder: str) -> None:
    """If it fails, the tests build the site themselves, and say why."""
    program = "import sites, sys; sites.build(sites.REPOSITORY, sys.argv[1])"
    if subprocess.run([PYTHON, "-c", program, folder], cwd=ROOT / "tests").returncode == 0:
        os.environ["NONO_TEST_SITE"] = folder


def test(arguments: list[str]) -> bool:
    """What comes before pytest mostly waits for the network or fills one core, so it overlaps."""
    is_quick = "--quick" in arguments
    if is_quick:
        arguments = ["-m", "not full", *(word for word in arguments if word != "--quick")]
    create_venv()
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        browsers = None if is_quick else pool.submit(install_test_browsers)
        install_packages("test")
        install_node_tools()
        checks = pool.submit(failed_checks)
        install_runtime()
        # Where Python is told to keep no bytecode, each command that a test runs would compile it.
        succeeds(PYTHON, "-m", "compileall", "-q", "nonocore", "site_src")
        if not (arguments or os.environ.get("NONO_TEST_SITE")):
            build_for_tests(str(Path(scratch, "site")))
        failed = checks.result()
        if browsers:
            browsers.result()
            if not shutil.which("chromium-headless-shell"):
                install_chromium()
        print("dev.py: pytest", flush=True)
        if not succeeds(PYTHON, "-m", "pytest", "-n", "2", "--dist=worksteal", *arguments):
            failed.append("pytest")
    print(f"dev.py: failed: {', '.join(failed)}" if failed else "dev.py: all passed")
    return not failed


def bench(arguments: list[str]) -> bool:
    install_packages("bench")
    install_chromium()
    os.environ["PYTHONPATH"] = str(ROOT / "tests")
    return succeeds(PYTHON, "-m", "bench", *arguments)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"dev.py: Nono needs Python 3.11 or later, and this is {sys.version.split()[0]}")
    tasks = {task.__name__: task for task in (serve, build, test, bench)}
    name, *arguments = sys.argv[1:] or ["--help"]
    if name not in tasks:
        print(__doc__)
        return 0 if name in ("-h", "--help") else 2
    try:
        return 0 if tasks[name](arguments) else 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
