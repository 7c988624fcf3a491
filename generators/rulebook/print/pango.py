"""WeasyPrint needs Pango, a system library that pip cannot install."""

import io
from contextlib import redirect_stdout
from ctypes.util import find_library
from importlib import import_module

from rulebook.print.job import CannotPrint

INSTALL = (
    "Making PDFs needs the Pango library, which is not installed. On Debian or Ubuntu, run "
    "'sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0'; on macOS, "
    "'brew install pango'. Everything else works without it: use 'serve' or 'build --no-pdf'."
)


def require_pango() -> None:
    try:
        # WeasyPrint prints advice of its own before it raises.
        with redirect_stdout(io.StringIO()):
            import_module("weasyprint")
    except OSError:
        raise CannotPrint(INSTALL) from None


def has_pango() -> bool:
    """Spares the slow import of WeasyPrint where the library is in plain sight."""
    try:
        if not find_library("pangoft2-1.0"):
            require_pango()
    except CannotPrint:
        return False
    return True
