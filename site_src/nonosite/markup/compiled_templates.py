"""Templates, ours and the theme's, compiled once and kept for the next build."""

import marshal
import sys
from typing import Any

from jinja2 import Environment, __version__
from jinja2.bccache import Bucket, BytecodeCache

from nonosite.downloads.remembered import remembered_file


class CompiledTemplates(BytecodeCache):
    def get_bucket(self, environment: Environment, name: str, filename: Any, source: str) -> Bucket:
        syntax = environment.trim_blocks, environment.lstrip_blocks, [*environment.extensions]
        compiler = sys.version, __version__, syntax, bool(environment.autoescape)
        compiled = remembered_file(
            repr((compiler, name, filename, source)),
            lambda: marshal.dumps(environment.compile(source, name, filename)),
        )
        bucket = Bucket(environment, name, "")
        bucket.code = marshal.loads(compiled)
        return bucket
