"""Compiled templates, kept between builds: compiling them took a fifth of each."""

from functools import cache
from importlib.metadata import version
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from jinja2.bccache import Bucket, BytecodeCache

from rulebook.render.cache import FileCache, default_folder, digest


class Bytecode(BytecodeCache):
    """Keyed by a template's name and text, so that an entry is never out of date."""

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        return f"{name} {filename}"

    def load_bytecode(self, bucket: Bucket) -> None:
        if kept := FileCache(default_folder()).read(_key(bucket)):
            bucket.bytecode_from_string(kept)

    def dump_bytecode(self, bucket: Bucket) -> None:
        FileCache(default_folder()).write(_key(bucket), bucket.bytecode_to_string())


def _key(bucket: Bucket) -> str:
    return digest(_compiler(), bucket.key, bucket.checksum)


@cache
def _compiler() -> str:
    """Our options and filters shape the code too: a filter on a constant runs as it compiles."""
    package = Path(__file__).parents[1]
    ours = sorted([*package.glob("render/**/*.py"), *package.glob("model/*.py")])
    return digest(MAGIC_NUMBER, version("jinja2"), *(file.read_bytes() for file in ours))
