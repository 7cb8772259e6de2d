import io
import os
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from nonosite.downloads.npm import _tarball_url, fetch_package, integrity_of
from nonosite.errors import SiteError
from sites import Host


def tarball(*paths, link=None):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path in paths:
            member = tarfile.TarInfo(path)
            member.size = 4
            archive.addfile(member, io.BytesIO(b"text"))
        if link:
            member = tarfile.TarInfo(link)
            member.type, member.linkname = tarfile.SYMTYPE, ".."
            archive.addfile(member)
    return buffer.getvalue()


@pytest.fixture(autouse=True)
def bare_machine(tmp_path, monkeypatch):
    """No npm, no npm settings and an empty cache."""
    for name in list(os.environ):
        if name.lower().startswith("npm_config_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "user.npmrc"))
    monkeypatch.setenv("NONO_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    (tmp_path / "registry/@art/owl/-").mkdir(parents=True)
    with Host(tmp_path / "registry") as host:
        monkeypatch.setenv("npm_config_registry", host.url())
        yield host


def publish(registry, content):
    (registry.folder / "@art/owl/-/owl-1.0.0.tgz").write_bytes(content)
    return "@art/owl", "1.0.0", integrity_of(content)


def install_npm(folder, program):
    (folder / "npm").write_text(f"#!{sys.executable}\nimport sys, pathlib\n{program}")
    (folder / "npm").chmod(0o755)


def files_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*"))


def test_a_package_is_downloaded_once_and_unpacked_without_its_links(registry):
    package = publish(registry, tarball("package/a.txt", "package/b/c.txt", link="package/up.link"))
    folder = fetch_package(*package)
    assert files_in(folder) == ["a.txt", "b/c.txt"]
    assert fetch_package(*package) == folder
    assert len(registry.requests) == 1


def test_fetches_at_the_same_time_each_get_the_whole_package(registry):
    package = publish(registry, tarball(*(f"package/{number}.txt" for number in range(50))))
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: len(files_in(fetch_package(*package))), range(6))) == {50}


def test_a_wrong_hash_is_refused_and_nothing_is_kept(registry, tmp_path):
    name, version, _ = publish(registry, tarball("package/a.txt"))
    with pytest.raises(SiteError, match="does not match its pinned hash"):
        fetch_package(name, version, integrity_of(b"other"))
    assert files_in(tmp_path / "cache") == []


def test_a_path_that_leaves_the_package_is_refused(registry, tmp_path):
    with pytest.raises(SiteError, match="outside the package"):
        fetch_package(*publish(registry, tarball("package/../../a.txt")))
    assert files_in(tmp_path / "cache") == []


def test_a_failed_download_names_the_package_and_the_cause_but_no_password(registry, monkeypatch):
    monkeypatch.setenv("npm_config_registry", registry.url().replace("//", "//me:secret@"))
    with pytest.raises(SiteError, match=r"owl@2\.0\.0 from http://127.*HTTP 404"):
        fetch_package("@art/owl", "2.0.0", "sha512-")


def test_npm_itself_fetches_what_a_plain_request_cannot(registry, tmp_path):
    content = tarball("package/a.txt")
    install_npm(tmp_path, f"pathlib.Path(sys.argv[4], 'owl.tgz').write_bytes({content!r})")
    assert files_in(fetch_package("owl", "1.0.0", integrity_of(content))) == ["a.txt"]


def test_a_cache_that_cannot_be_written_names_the_way_out(registry, tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(SiteError, match="NONO_CACHE_DIR"):
        fetch_package(*publish(registry, tarball("package/a.txt")))


def test_each_setting_of_the_registry_overrides_the_one_before(tmp_path, monkeypatch):
    def registry():
        return _tarball_url("@art/owl", "1.0.0").removesuffix("/@art/owl/-/owl-1.0.0.tgz")

    assert registry().startswith("https://")
    assert not registry().endswith(".tgz")
    install_npm(tmp_path, "print('http://npm.test/')")
    assert registry() == "http://npm.test"
    (tmp_path / "user.npmrc").write_text("; registry=old\nregistry = 'http://user.test'\n")
    assert registry() == "http://user.test"
    monkeypatch.setenv("PLACE", "folder")
    (tmp_path / ".npmrc").write_text("registry=http://${PLACE}.test/")
    assert registry() == "http://folder.test"
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", "http://environment.test")
    assert registry() == "http://environment.test"
    (tmp_path / "user.npmrc").write_text("@art:registry=http://scope.test")
    assert registry() == "http://scope.test"
