"""What `--system` and `--command` name: something that can be started, as often as needed."""

import os
import re
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from verifier.adapters.connecting import Start, connector, require_extra
from verifier.adapters.connection import Connection
from verifier.adapters.environment import Environment, SystemFolder, network_variables, read_system_folder
from verifier.adapters.family import HOME_VARIABLE
from verifier.adapters.model import MODEL_FLAGS, Model, model_for
from verifier.adapters.object_channel import ObjectChannel
from verifier.adapters.process import Launch, new_home
from verifier.baselines.registry import BASELINES
from verifier.board.disputes import read_settings
from verifier.formats.fields import BOARD_LOGIN
from verifier.formats.problems import BadInput, MemboardError, Notify, quote, suggestion
from verifier.formats.records import fit
from verifier.formats.run import SystemSource
from verifier.formats.settings import newest
from verifier.formats.system import Setting, SystemRecipe
from verifier.store.entries import SUBMISSIONS
from verifier.store.locations import board_path, cache_folder
from verifier.store.tree import FolderTree
from verifier.store.writing import private_folder

if TYPE_CHECKING:
    from verifier.adapters.gateway import Gateway

MODEL_BASELINES = ("distil",)
"""The baselines that call a language model."""

_OWN_SYSTEMS = f"{SUBMISSIONS}/{BOARD_LOGIN}/systems"


class Runnable(Struct, frozen=True):
    """A system that is ready to start.

    `connect` starts one adapter, given the seconds that a request may take. `identity` tells its saved
    worlds from any other system's; with None, nothing is saved. `argv` starts a program that has no folder.
    """

    connect: Callable[[float], Connection]
    identity: str | None = None
    source: SystemSource | None = None
    model: Model | None = None
    argv: Sequence[str] = ()


def from_start(
    start: Start,
    identity: str,
    source: SystemSource | None,
    model: Model | None,
    recipe: SystemRecipe | None = None,
) -> Runnable:
    """A program. With another model it is another system, which shares no saved world."""
    identity += f" with {model.name} and {model.embedding}" if model else ""
    return Runnable(connector(start, model, recipe), identity, source, model)


def from_object(adapter: object) -> Runnable:
    """An adapter object, called in this process."""
    return Runnable(lambda timeout: Connection(ObjectChannel(adapter)))


def from_command(command: str, model: Model | None) -> Runnable:
    """A command line, split as a shell would split it but never given to one."""
    try:
        argv = shlex.split(command)
    except ValueError as error:
        raise MemboardError(f"--command cannot be split into words: {error}. Check its quotes.") from None
    if not argv:
        raise MemboardError("--command is empty. Give the program that speaks the adapter protocol.")
    return _from_argv(argv, f"{Path.cwd()}: {command}", None, model)


def _from_argv(
    argv: Sequence[str], identity: str, source: SystemSource | None, model: Model | None
) -> Runnable:
    """A program that gets the caller's folder and variables."""
    cwd, env = Path.cwd(), dict(os.environ)

    def start(gateway: "Gateway | None", settings: Mapping[str, Setting]) -> Launch:
        home = new_home()
        return Launch(argv, cwd, env | _route(gateway) | {HOME_VARIABLE: str(home)}, home)

    return replace(from_start(start, identity, source, model), argv=argv)


def _route(gateway: "Gateway | None") -> dict[str, str]:
    return gateway.variables(gateway.port) if gateway else {}


def baseline_command(name: str) -> list[str]:
    """How to start a baseline. -P keeps the working directory's files from standing in for memboard's."""
    return [sys.executable, "-P", "-m", "verifier.adapters.serve", BASELINES[name]]


def _model_for(
    name: str, llm: bool, model: Model | None, notify: Notify, embedder: bool = False
) -> Model | None:
    if llm and not (model and model.name):
        raise MemboardError(f"{quote(name)} calls a language model. Give it one with {MODEL_FLAGS}.")
    given = model_for(model, llm, embedder)
    if model and not (given and given.url and given.name == model.name):
        missed = quote(model.name or model.embedding or "")
        notify(f"{quote(name)} is not given {missed}. A folder asks with `llm: true` or `embedder: true`.")
    return given


def from_folder(root: Path | None, path: Path, notify: Notify, model: Model | None = None) -> Runnable:
    """A system folder, whose environment is built and prepared if it has not been."""
    system = read_system_folder(path)
    # A system may keep what it is told among its prepared files.
    recipe, environment = system.recipe, Environment(system, private_folder(cache_folder() / "systems"))
    if recipe.mcp:
        require_extra("mcp", "An MCP server")
    if system.warning:
        notify(f"Warning: {system.warning}")

    def start(gateway: "Gateway | None", settings: Mapping[str, Setting]) -> Launch:
        passed = (network_variables() if recipe.network else {}) | environment.named_variables()
        variables = passed | environment.variables() | _route(gateway)
        home = new_home()
        try:
            return replace(environment.launch(home, variables, settings), home=home)
        except MemboardError:
            home.rmdir()
            raise

    source = _source(root, system, notify) if root else None
    model = _model_for(recipe.name, recipe.llm, model, notify, recipe.embedder)
    runnable = from_start(start, system.sha256, source, model, recipe)
    environment.prepare(notify)
    return runnable


def _source(root: Path, system: SystemFolder, notify: Notify) -> SystemSource | None:
    try:
        return fit({"folder": board_path(root, system.path), "sha256": system.sha256}, SystemSource, "")
    except BadInput:
        notify(
            f"{system.path} is outside the board, or has unusual characters, so the run will name no source. "
            f"To let others repeat it, move the folder to {SUBMISSIONS}/LOGIN/systems/NAME."
        )
        return None


def _warn_if_superseded(root: Path, path: Path, notify: Notify) -> None:
    folder = path.resolve()
    if folder.parent == (root / _OWN_SYSTEMS).resolve():
        name = newest(read_settings(FolderTree(root)).systems, folder.name)
        if name != folder.name:
            notify(
                f"{folder.name} is superseded by {_OWN_SYSTEMS}/{name}. To use that, give --system {name}."
            )


def find_system(root: Path | None, given: str, notify: Notify, model: Model | None = None) -> Runnable:
    """A baseline's name, a system folder (by path, or by its name on the board), or `module:Class`.

    The name of a superseded folder means its newest successor. `root` is the board's, if there is one.
    """
    if given in BASELINES:
        model = _model_for(given, given in MODEL_BASELINES, model, notify)
        return _from_argv(baseline_command(given), given, SystemSource(baseline=given), model)
    for path in (Path(given), (root or Path()) / given):
        if os.path.isdir(path):  # noqa: PTH112 (unlike Path.is_dir, it never raises on an odd name)
            if root:
                _warn_if_superseded(root, path, notify)
            return from_folder(root, path, notify, model)
    if re.fullmatch(r".+:\w+", given):
        argv = [sys.executable, "-m", "verifier.adapters.serve", given]
        return _from_argv(argv, f"{Path.cwd()}: {given}", None, model)
    # Only the board's own folders go by name: a typing slip must never start a stranger's code.
    own = [path.name for path in sorted(root.glob(f"{_OWN_SYSTEMS}/*/"))] if root else []
    if root and given in own:
        name = newest(read_settings(FolderTree(root)).systems, given)
        if name != given:
            notify(f"Using {_OWN_SYSTEMS}/{name}, the newest folder of {given}.")
        return from_folder(root, root / _OWN_SYSTEMS / name, notify, model)
    hint = suggestion(given, [*BASELINES, *own])
    raise MemboardError(f"{quote(given)} is no baseline, system folder or module:Class. {hint}")
