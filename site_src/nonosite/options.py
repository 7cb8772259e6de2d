"""The plugin's options. Every section is off until a site turns it on."""

import re
from datetime import date, datetime
from pathlib import Path

from mkdocs.config import Config
from mkdocs.config import config_options as c
from mkdocs.config.base import BaseConfigOption, ValidationError

from nonosite.schedule import EPOCH, read_date


class _Date(c.OptionallyRequired[date]):
    def run_validation(self, value: object) -> date:
        try:
            return read_date(str(value.date() if isinstance(value, datetime) else value))
        except ValueError as error:
            raise ValidationError(str(error)) from None


class _LanguageCode(BaseConfigOption[str]):
    def run_validation(self, value: object) -> str:
        # YAML reads a bare `no`, Norwegian, as false.
        code = "no" if value is False else value
        if not (isinstance(code, str) and re.fullmatch(r"[a-z]{2,3}(-[A-Za-z]{2,4})?", code)):
            raise ValidationError(f"{value!r} is not a language code such as fr or pt-BR")
        return code


class Options(Config):  # type: ignore[no-untyped-call]
    daily = c.Type(bool, default=False)
    unlimited = c.Type(bool, default=False)
    checker = c.Type(bool, default=False)
    editor = c.Type(bool, default=False)
    practice = c.Type(bool, default=False)
    offline = c.Type(bool, default=False)
    look = c.Type(bool, default=False)

    source = c.Type(str, default="catalogue")
    seed = c.Type[int | str]((int, str), default=0)
    start = _Date(default=EPOCH)
    puzzles = c.Optional(c.Dir(exists=True))
    catalogue = c.Optional(c.Dir(exists=True))

    languages = c.ListOfItems(_LanguageCode(), default=[])
    locales = c.Optional(c.Dir(exists=True))
    runtime = c.Optional(c.FilesystemObject(exists=True))

    @property
    def source_folder(self) -> Path | None:
        if self.source in ("catalogue", "random"):
            return None
        return Path(self.config_file_path).parent / self.source
