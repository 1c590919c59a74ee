"""The system that a run names, prepared and started in the sandbox."""

import os
import re
import shutil
import site
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from verifier.adapters.connecting import require_extra
from verifier.adapters.environment import (
    CLASS_SERVER,
    Environment,
    network_variables,
    read_system_folder,
)
from verifier.adapters.interpreters import find_uv
from verifier.adapters.model import Model, model_for
from verifier.adapters.process import AdapterFailed, Launch, new_home, run_to_end
from verifier.adapters.systems import MODEL_BASELINES, Runnable, baseline_command, from_start
from verifier.baselines.dense import Dense
from verifier.baselines.models import fetch_models
from verifier.baselines.registry import BASELINES
from verifier.board.verification import check_named_run
from verifier.checks.six import CheckedRun
from verifier.formats.digests import folder_digest, pinned_files
from verifier.formats.fields import BoardPath
from verifier.formats.problems import BadInput, MemboardError, Notify, quote
from verifier.formats.protocol import Description
from verifier.formats.records import fit
from verifier.formats.run import Submission, SystemSource
from verifier.formats.secrets import secret_settings
from verifier.formats.system import Setting, SystemRecipe
from verifier.sandbox.bubblewrap import (
    RELAY_PORT,
    SEARCH_PATH,
    Access,
    Limits,
    Sandbox,
    prefix_paths,
    python_paths,
)
from verifier.store.locations import cache_folder
from verifier.store.locks import locked
from verifier.store.tree import FolderTree, folder_files
from verifier.store.writing import staged_folder

if TYPE_CHECKING:
    from verifier.adapters.gateway import Gateway

SET_UP_LIMITS = Limits(seconds=30 * 60)

_CERTIFICATES = r"(?i)ssl_cert_\w+|\w+_ca_bundle|node_extra_ca_certs|pip_cert"


class Confined(Struct, frozen=True):
    """A prepared system, and what it may see when it plays. `launch` takes a home, variables and settings."""

    sandbox: Sandbox
    board: Path
    source: SystemSource
    launch: Callable[[Path, Mapping[str, str], Mapping[str, Setting]], Launch]
    access: Access
    recipe: SystemRecipe | None = None

    @property
    def needs_model(self) -> bool:
        """Whether it calls a language model."""
        return self.recipe.llm if self.recipe else self.source.baseline in MODEL_BASELINES

    def runnable(self, limits: Limits, model: Model | None = None) -> Runnable:
        """The system, ready to start. Its time runs from now, however often it is started.

        Its home is on disk, so that it outlasts a restart, and a write costs what it would in use.
        """
        if self.needs_model and not (model and model.name):
            raise AdapterFailed("The system calls a language model, and has none to play with.")
        deadline = time.monotonic() + limits.seconds

        def start(gateway: "Gateway | None", settings: Mapping[str, Setting]) -> Launch:
            if (left := deadline - time.monotonic()) <= 0:
                raise AdapterFailed("The system has used all the time that it has.")
            access, route = replace(self.access, home=new_home()), {}
            if gateway and access.network:
                route = gateway.variables(gateway.port)
            elif gateway:
                access, route = replace(access, gateway=gateway.socket), gateway.variables(RELAY_PORT)
            return self.sandbox.confine(
                self.launch(access.inner_home, route, settings), access, replace(limits, seconds=left)
            )

        identity = f"sandboxed {self.source.sha256 or self.source.baseline}"
        model = model_for(model, self.needs_model, bool(self.recipe and self.recipe.embedder))
        return from_start(start, identity, self.source, model, self.recipe)


def verified_run(root: Path, run: Path) -> tuple[CheckedRun, Submission]:
    """The run that a user named, if it passes the six checks and a record could name it."""
    checked = check_named_run(root, run)
    report = checked.report
    if report.status != "verified" or checked.submission is None:
        problems = "".join(f"\n  {problem}" for problem in report.problems)
        raise MemboardError(
            f"{report.path} is {report.status}. Name a run that passes all six checks.{problems}"
        )
    try:
        fit(report.path, BoardPath, "")
    except BadInput:
        raise MemboardError(
            f"{report.path} is outside the board, or has unusual characters, so no record could name it. "
            "Move it to submissions/LOGIN/runs/NAME."
        ) from None
    return checked, checked.submission


def confine(
    root: Path, source: SystemSource, network: bool, notify: Notify, may_prepare: bool = True
) -> Confined:
    """Prepare a run's system. With `network` it will play with that, and with the variables that it names.

    Without `may_prepare` it must have been prepared before, and never gets the network for that.
    Raises AdapterFailed if the fault is the system's, and another MemboardError if it is this machine's.
    """
    sandbox = Sandbox(root)
    what = source.folder or f"the baseline {source.baseline}"
    notify(
        f"About to run an entrant's code, {what}, in a sandbox. "
        + ("It has the network while it is installed and prepared. " if source.folder and may_prepare else "")
        + f"It plays {'with' if network else 'without'} the network."
    )
    if source.folder:
        return _folder(sandbox, root, source, network, notify, may_prepare)
    return _baseline(sandbox, root, source, network)


def _baseline(sandbox: Sandbox, root: Path, source: SystemSource, network: bool) -> Confined:
    name = source.baseline or ""
    if name not in BASELINES:
        raise AdapterFailed(f"This memboard has no baseline {quote(name)}.")
    own = [Path(site.getusersitepackages())] if site.getusersitepackages() in sys.path else []
    variables = {
        "LANG": "C.UTF-8",
        "PYTHONPATH": os.pathsep.join(map(str, [Path(__file__).parents[2], *own])),
    }
    readable = [*python_paths(), *own]
    if issubclass(resolve_name(BASELINES[name]), Dense):
        readable.append(models := fetch_models())
        variables["MEMBOARD_SYSTEM_HOME"] = str(models)

    def launch(home: Path, route: Mapping[str, str], settings: Mapping[str, Setting]) -> Launch:
        return Launch(baseline_command(name), Path("/tmp"), variables | dict(route))

    return Confined(sandbox, root, source, launch, Access(readable, network=network))


def _digested_copy(root: Path, source: SystemSource) -> Path:
    """The very bytes that the run pins and nothing else, in a folder that no other system shares."""
    files = pinned_files(folder_files(FolderTree(root), source.folder or ""), source.sha256)
    if files is None:
        raise MemboardError(
            f"{source.folder} is missing, or is not the system that the run pins. Restore it."
        )
    copy = cache_folder() / "sandboxed" / folder_digest(files) / "system"
    with locked(copy):
        if not copy.is_dir() or folder_digest(folder_files(FolderTree(copy), ".")) != source.sha256:
            with staged_folder(copy, replace=True) as draft:
                for name, data in files.items():
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    (draft / name).write_bytes(data)
                    # A digest does not cover modes, so all files get the same one.
                    (draft / name).chmod(0o755)
    return copy.resolve()


def _folder(
    sandbox: Sandbox, root: Path, source: SystemSource, network: bool, notify: Notify, may_prepare: bool
) -> Confined:
    copy = _digested_copy(root, source)
    try:
        system = read_system_folder(copy)
    except BadInput as error:
        raise AdapterFailed(str(error)) from None
    environment = Environment(system, copy.parent)
    if system.recipe.mcp:
        require_extra("mcp", "An MCP server")
    if not (may_prepare or environment.is_prepared):
        raise MemboardError(f"What was prepared for {source.folder} is gone from {copy.parent}. Restore it.")
    named = environment.named_variables() if network else {}
    if network:
        notify(f"It gets these of your variables, and can send them anywhere: {', '.join(named) or 'none'}.")
    environment.prepare(notify, lambda launch, what: _set_up(sandbox, environment, launch, what))
    routes = _harmless(network_variables()) if network and system.recipe.network else {}
    variables = routes | named | environment.variables(SEARCH_PATH)
    readable = [*python_paths(environment.venv is None), CLASS_SERVER, copy, *environment.folders]
    readable += prefix_paths(environment.interpreter.prefix)
    return Confined(
        sandbox,
        root,
        source,
        lambda home, route, settings: environment.launch(home, variables | dict(route), settings),
        Access([*readable, *_certificates(routes)], network=network),
        system.recipe,
    )


def _set_up(sandbox: Sandbox, environment: Environment, launch: Launch, what: str) -> None:
    """Run one step of installing or preparing. It can write to this system's environment and nowhere else."""
    routes = _harmless(launch.env)
    tools = [Path(tool) for tool in (find_uv(), shutil.which("micromamba")) if tool]
    with TemporaryDirectory(dir=launch.cwd.parent, prefix="scratch-", ignore_cleanup_errors=True) as scratch:
        access = Access(
            readable=[
                *python_paths(),
                *prefix_paths(environment.interpreter.prefix),
                launch.cwd,
                *tools,
                *_certificates(routes),
            ],
            writable=[folder for folder in environment.folders if folder.is_dir()],
            tools=tools,
            scratch=Path(scratch),
            network=True,
        )
        inside = replace(launch, env=routes | environment.variables(SEARCH_PATH))
        run_to_end(sandbox.confine(inside, access, SET_UP_LIMITS), what)


def _harmless(variables: Mapping[str, str]) -> dict[str, str]:
    """Proxies, mirrors and certificates, less any that holds a credential or names a host's folder."""
    return {
        name: value
        for name, value in variables.items()
        if not (secret_settings({name: value}) or re.search(r"://[^/\s]*@", value))
        and (re.fullmatch(_CERTIFICATES, name) or not value.startswith("/"))
    }


def _certificates(variables: Mapping[str, str]) -> list[Path]:
    paths = [Path(value) for name, value in variables.items() if re.fullmatch(_CERTIFICATES, name)]
    return [path for path in paths if path.is_absolute()]


def settle(
    system: Runnable, recorded: Mapping[str, Any], timeout: float
) -> tuple[dict[str, Any], Description]:
    """The settings that give a system its recorded configuration, and what it then says of itself.

    A record holds what was set together with what the adapter reported, and an adapter may refuse to be
    handed the latter. Then it is handed only what differs from what it reports unasked.
    """

    def describe(config: Mapping[str, Any]) -> tuple[dict[str, Any], Description]:
        with system.connect(timeout) as adapter:
            return dict(config), adapter.describe(config)

    try:
        return describe(recorded)
    except AdapterFailed:
        if not recorded:
            raise
    _, unasked = describe({})
    differing = {k: value for k, value in recorded.items() if (k, value) not in unasked.config.items()}
    return describe(differing) if differing else ({}, unasked)
