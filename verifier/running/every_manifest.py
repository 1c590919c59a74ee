"""`memboard run --all`: plays the current manifests that a system supports and has no run on yet."""

from collections.abc import Callable, Collection, Iterator
from pathlib import Path

from msgspec import Struct

from verifier.adapters.systems import Runnable
from verifier.board.disputes import read_settings
from verifier.formats.manifest import Manifest
from verifier.formats.problems import DataMissing, Notify
from verifier.formats.run import Submission, System
from verifier.running.forecast import Forecast
from verifier.running.outdated import own_runs, settle_outdated
from verifier.running.play import NoIds
from verifier.running.runner import Runner
from verifier.running.started import Progress, Settings, StartedSystem
from verifier.running.submitting import Entry, pin, warn_of_gate
from verifier.store.entries import check_login
from verifier.store.manifests import is_of_round, manifest_names, read_manifest
from verifier.store.tree import FolderTree

NOT_FEATURED = "the board does not feature it"
_NO_IDS = "it scores ids, and the system returns only text"


class ManifestOutcome(Struct, frozen=True):
    """The folder of the run that was written on a manifest, or else why it was skipped."""

    manifest: str
    folder: Path | None = None
    skipped: str | None = None


class Wanted(Struct, frozen=True):
    """The board's featured manifests, or `every` one, less those to `skip`. With none featured, all are."""

    every: bool = False
    skip: Collection[str] = ()


def run_all(
    root: Path,
    system: Runnable,
    settings: Settings,
    entry: Entry,
    wanted: Wanted,
    notify: Notify,
    runner_for: Callable[[str, Progress], Runner],
) -> Iterator[ManifestOutcome]:
    """What became of each manifest, as soon as it is known. The system is started once."""
    tree = FolderTree(root)
    check_login(entry.submitter)
    featured, names = read_settings(tree).featured, manifest_names(tree)
    unwanted = {
        name: NOT_FEATURED for name in names if featured and not wanted.every and name not in featured
    }
    unwanted |= {read_manifest(tree, name).name: "--skip names it" for name in wanted.skip}
    with StartedSystem(system, settings) as started:
        warn_of_gate(started.described, notify)
        settle_outdated(root, entry.submitter, started.described, True, notify)
        earlier, forecast, chosen = _runs_of(started, tree, entry.submitter), Forecast(notify), []
        # Featured manifests go first. The forecast is made from the first, which is most like the rest.
        for name in dict.fromkeys([*filter(names.__contains__, featured), *names]):
            manifest = read_manifest(tree, name)
            if why := unwanted.get(name) or _why_not(tree, manifest, started, earlier):
                yield ManifestOutcome(name, skipped=why)
                continue
            try:
                forecast.add(name, runner_for(name, lambda *_: None).worlds)
                chosen.append(manifest)
            except DataMissing as error:
                yield ManifestOutcome(name, skipped=str(error).removesuffix("."))
        forecast.announce()
        has_ids = True
        for manifest in chosen:
            outcome = ManifestOutcome(manifest.name, skipped=_NO_IDS)
            if has_ids or manifest.budget:
                runner = runner_for(manifest.name, forecast.listener(manifest.name))
                notify(f"Playing {manifest.name}.")
                try:
                    outcome = ManifestOutcome(manifest.name, runner.run_started(started, entry))
                except NoIds:
                    has_ids = False
            yield outcome
        started.warn_of_unused_settings(notify)


def _why_not(
    tree: FolderTree, manifest: Manifest, system: StartedSystem, earlier: dict[str, Submission]
) -> str | None:
    if manifest.retired:
        return "it is retired"
    if is_of_round(tree, manifest.name):
        return "only the board plays a round"
    if why := system.why_unsupported(manifest):
        return f"it {why}"
    if system.described.text_only and not manifest.budget:
        return _NO_IDS
    return next(
        (f"it has the run {path}" for path, run in earlier.items() if run.manifest == pin(manifest)), None
    )


def _runs_of(system: StartedSystem, tree: FolderTree, submitter: str) -> dict[str, Submission]:
    """The submitter's runs of this very system, with these settings and this model, by path."""

    def identity(of: System) -> tuple[object, ...]:
        return of.name, of.version, of.config, of.source

    model = system.runnable.model
    return {
        path: run
        for path, run in own_runs(tree, submitter).items()
        if identity(run.system) == identity(system.described)
        and (run.reported.model, run.reported.embedding_model)
        == (model and model.name, model and model.embedding)
    }
