"""Python modules as a zip that is the same, byte for byte, whenever its contents are."""

from io import BytesIO
from zipfile import ZipFile, ZipInfo

# Contents by path, such as `json/decoder.py`.
Modules = dict[str, bytes]

_UNIX = 3


def zipped(modules: Modules) -> bytes:
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(modules):
            entry = ZipInfo(path)
            entry.create_system = _UNIX
            archive.writestr(entry, modules[path])
    return buffer.getvalue()


def unzipped(data: bytes) -> Modules:
    with ZipFile(BytesIO(data)) as archive:
        return {
            path: archive.read(path)
            for path in archive.namelist()
            if path.endswith((".py", ".pyc"))
        }
