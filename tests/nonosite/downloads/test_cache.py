import shutil

import pytest

from nonosite.downloads.cache import cached_folder

FILES = {"python.wasm": b"0123456789", "lib/a.py": b"a = 1"}

DAMAGE = {
    "cut short": lambda folder: (folder / "python.wasm").write_bytes(b"01234"),
    "changed in place": lambda folder: (folder / "python.wasm").write_bytes(b"0123456780"),
    "half deleted": lambda folder: shutil.rmtree(folder / "lib"),
    "emptied": lambda folder: [file.unlink() for file in [*folder.rglob("*.*")]],
    "added to": lambda folder: (folder / "python (copy).wasm").touch(),
    "left by a release that kept no checksums": lambda folder: next(folder.glob(".*")).unlink(),
    "a file": lambda folder: (shutil.rmtree(folder), folder.touch()),
}


def fill(folder):
    (folder / "lib").mkdir()
    for name, content in FILES.items():
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_folder_refills_itself(tmp_path, damage):
    damage(cached_folder(tmp_path / "item", fill))
    folder = cached_folder(tmp_path / "item", fill)
    found = {f.relative_to(folder).as_posix(): f.read_bytes() for f in folder.rglob("[!.]*.*")}
    assert found == FILES
    assert list(tmp_path.iterdir()) == [folder]


def test_a_whole_folder_is_not_filled_again(tmp_path):
    (cached_folder(tmp_path / "item", fill) / ".DS_Store").touch()
    cached_folder(tmp_path / "item", lambda _: pytest.fail("filled again"))
