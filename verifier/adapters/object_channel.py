"""An adapter object in this process, as the Python API takes one."""

import copy
import inspect
import os
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from pickle import PickleError
from tempfile import TemporaryDirectory
from typing import Any

from verifier.adapters.family import HOME_VARIABLE
from verifier.adapters.process import AdapterFailed, Ending, RequestFailed, new_home, remove_home
from verifier.adapters.serve import UnfitClass, close_adapter, dispatch
from verifier.formats.json_text import JsonFault, parse_json
from verifier.formats.problems import MemboardError


class ObjectChannel:
    """It has no time limit, and cannot be killed: a restart puts a copy of the unused object in its place."""

    child = None

    def __init__(self, adapter: object) -> None:
        self._adapter = adapter
        self._unused = _maker(adapter) if hasattr(adapter, "reopen") else None
        self.home: Path = new_home()

    def call(self, request: Mapping[str, Any]) -> Any:
        """The reply to one request. Raises AdapterFailed, or RequestFailed from the object's exception."""
        try:
            with self._at_home():
                reply = dispatch(self._adapter, request)
        except UnfitClass as fault:
            raise self.failure(str(fault)) from None
        except Exception as error:
            raise RequestFailed(f"{type(error).__name__}: {error}") from error
        try:
            return parse_json(reply)
        except JsonFault as fault:
            raise self.failure(f"The adapter's reply to `{request['op']}` is wrong: {fault}") from None

    def restart(self, ending: Ending) -> None:
        """A crash is imitated: the home is put back as it was before `close`, which only frees locks."""
        if ending == "discard":
            return
        if self._unused is None:
            raise MemboardError(
                f"This {type(self._adapter).__name__} cannot be restarted in this process: it must have the "
                'method reopen, and copy.deepcopy must work on it. Or give it as "module:Class".'
            )
        with self._at_home():
            if ending == "close":
                close_adapter(self._adapter)
            elif any(self.home.iterdir()):
                with TemporaryDirectory() as aside:
                    with suppress(shutil.Error):  # A file went while it was copied, or is a socket.
                        shutil.copytree(self.home, Path(aside, "home"), symlinks=True)
                    close_adapter(self._adapter)
                    remove_home(self.home)
                    Path(aside, "home").rename(self.home)
            self._adapter = self._unused()

    def failure(self, message: str) -> AdapterFailed:
        """The error that reports `message`."""
        return AdapterFailed(message)

    def abort(self) -> None:
        """Do nothing: an object cannot be stopped."""

    def close(self, patient: bool = True) -> None:
        """Call the object's `close`."""
        try:
            with self._at_home():
                close_adapter(self._adapter)
        finally:
            remove_home(self.home)

    @contextmanager
    def _at_home(self) -> Iterator[None]:
        """For the length of one call, since this process may hold several adapters."""
        before, os.environ[HOME_VARIABLE] = os.environ.get(HOME_VARIABLE), str(self.home)
        try:
            yield
        finally:
            if before is None:
                os.environ.pop(HOME_VARIABLE, None)
            else:
                os.environ[HOME_VARIABLE] = before


def _maker(adapter: object) -> Callable[[], object] | None:
    """The way to get this object as it is now. One that holds a lock cannot be copied, but may be made."""
    try:
        unused = copy.deepcopy(adapter)
    except (TypeError, ValueError, RuntimeError, copy.Error, PickleError):
        return None if inspect.signature(type(adapter)).parameters else type(adapter)
    return lambda: copy.deepcopy(unused)
