"""What every command does the same way: printing, and ending with 0, 1 or 2 and never a traceback."""

import io
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

import msgspec

from verifier.formats.problems import MemboardError, printable

HOLDS, DOES_NOT_HOLD, COULD_NOT_CHECK = 0, 1, 2


def _safe(text: str) -> str:
    return "\n".join(map(printable, text.split("\n")))


def say(text: str) -> None:
    """Print a result. Nothing in it can steer the terminal."""
    print(_safe(text))


def notify(text: str) -> None:
    """Print a notice, apart from the results."""
    print(("\r\x1b[K" if sys.stderr.isatty() else "") + _safe(text), file=sys.stderr, flush=True)


def say_json(value: object) -> None:
    """Print one JSON document."""
    sys.stdout.flush()
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(value)) + b"\n")


class ProgressLine:
    """Shows how far a run is: on one line of a terminal, or in a log as a line every ten seconds."""

    def __init__(self) -> None:
        self._started: float | None = None
        self._shown = 0.0
        self._live = sys.stderr.isatty()

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        if self._started is None:
            self._started = self._shown = now
        if done < total and now - self._shown < (0.2 if self._live else 10):
            return
        self._shown, spent = now, now - self._started
        timing = f"about {spent * (total - done) / done:.0f} s left" if done < total else f"{spent:.1f} s"
        line = f"Played {done:,} of {total:,} steps ({100 * done // total}%), {timing}"
        if self._live and done < total:
            print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)
        else:
            notify(line)


def exit_with(command: Callable[[], int | None]) -> NoReturn:
    """Run a command as the whole program."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # So that `kill` or a closed terminal, like Ctrl-C, ends adapters and removes half-made folders on the way
    # out. A signal that is being ignored, as under nohup, stays so.
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    status = COULD_NOT_CHECK
    try:
        result = command()
        sys.stdout.flush()
        status = result or HOLDS
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        with suppress(OSError):  # The terminal may be gone.
            notify("memboard: interrupted. Nothing is half written, and the same command resumes a run.")
    except MemboardError as error:
        notify(f"memboard: {error}")
    except OSError as error:
        place = error.filename or "input or output"
        notify(f"memboard: {place}: {error.strerror or error}. Mend that and try again.")
    except UnicodeEncodeError:
        notify("memboard: an argument or a file's name is not UTF-8 text. Retype or rename it.")
    except MemoryError:
        notify("memboard: out of memory. Free some, or give it a smaller input.")
    except Exception as error:
        if os.environ.get("MEMBOARD_DEBUG"):
            raise
        notify(f"memboard: internal error: {error!r}. Report it; MEMBOARD_DEBUG=1 shows where.")
    sys.exit(status)
