"""The command as a process of its own."""

import gc
import os

from rulebook.cli import main


def run() -> None:
    # A fifth of a roll went on the collector tracing new classes, at start-up and again at exit.
    gc.set_threshold(100_000)
    # We use none, and looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        main(prog_name="rulebook")
    finally:
        gc.freeze()


if __name__ == "__main__":
    run()
