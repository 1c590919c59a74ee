"""`memboard round play`: plays every seat on the round's worlds, and only then reveals them.

Until the end everything that follows from the secret stays in memory or in the secret's folder, and nothing
that a system writes is printed.
"""

from collections.abc import Mapping
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from verifier.adapters.connecting import require_extra
from verifier.adapters.interpreters import NoInterpreter
from verifier.adapters.model import Model
from verifier.adapters.process import AdapterFailed
from verifier.board.rounds import (
    KNEW_CANARIES,
    NO_PYTHON,
    NOT_PREPARED,
    OVER_LIMITS,
    file_digest,
    pack_holders,
    read_secret,
    round_at,
    round_recipe,
    sealed_pack,
)
from verifier.builders.assembly import rebuild
from verifier.checks.canaries import check_canaries
from verifier.checks.citations import row_fault
from verifier.checks.manifest import open_benchmark
from verifier.formats import limits
from verifier.formats.digests import folder_digest, pinned_files
from verifier.formats.manifest import MANIFEST_FILE, read_worlds
from verifier.formats.problems import BadInput, MemboardError, Notify
from verifier.formats.round import ROSTER_FILE, ROUND_FILE, SECRET_FOLDER, Round, Seat
from verifier.formats.run import SUBMISSION_FILE, Reported, Row, Submission, System, SystemSource, TunedOn
from verifier.formats.yaml_text import write_yaml
from verifier.running.keeping import as_error
from verifier.running.submitting import Entry, run_files
from verifier.sandbox.bubblewrap import check_hidden
from verifier.sandbox.confined import Confined, confine
from verifier.sandbox.playing import play_confined
from verifier.scoring.benchmark import Benchmark
from verifier.store.documents import record_or_none
from verifier.store.git_tree import open_branch
from verifier.store.locks import locked
from verifier.store.manifests import read_manifest
from verifier.store.tree import FolderTree, Tree, folder_files
from verifier.store.writing import write_file, write_folder

STATE_FOLDER = "state"

_UNPREPARED_FILE = "unprepared.json"
_FAILURES_FILE = "failures.txt"


def play_round(root: Path, name: str, secret_folder: Path, url: str | None, notify: Notify) -> Path:
    """Play a closed round, and add its last step to the board. Gives the round's folder.

    Raises MemboardError, and adds nothing, if the fault is this machine's or the model's.
    The same command then resumes.
    """
    tree = FolderTree(root)
    closed, terms = round_at(tree, name, "closed")
    roster_sha256 = _committed_roster(root, tree, closed.path)
    check_hidden(secret_folder, root)
    secret = read_secret(FolderTree(secret_folder), ".")
    if folder_digest(secret) != terms.secret_sha256:
        raise MemboardError(
            f"{secret_folder} does not hold the secret that {closed.path}/{ROUND_FILE} pins. Name the folder "
            "that `round open` wrote, with no file added or changed."
        )
    _model(terms, url)
    for other in (each for each in pack_holders(tree, sealed_pack(secret)) if each.stage == "played"):
        notify(f"The round {other.name} has published this wording pack. This round's page will say so.")
    # Worlds played under one roster are of no use under another, whose seed differs.
    state = secret_folder / STATE_FOLDER / roster_sha256

    with locked(state, f"This round is already being played from {secret_folder}. Let that command end."):
        # 1. The systems have the network for the last time.
        systems = _prepared(root, closed.seats, state, notify)

        # 2. Only now do the worlds come to be.
        recipe = round_recipe(read_manifest(tree, terms.like.name), name, secret, roster_sha256, terms.worlds)
        built = rebuild(recipe, {file.name: secret[file.name] for file in recipe.source.files})
        benchmark, worlds = open_benchmark(built), read_worlds(built.stream)

        # 3. Every seat gets a run, whatever its system does.
        files = {f"{SECRET_FOLDER}/{file}": data for file, data in secret.items()}
        files[MANIFEST_FILE] = write_yaml(built.manifest)
        for number, (folder, seat) in enumerate(closed.seats.items(), 1):
            notify(f"Playing seat {number} of {len(closed.seats)}: {seat.run}")
            system, tuned_on = _entered(tree, seat)
            if isinstance(confined := systems[seat.run], str):
                rows, reported = {q: Row(q, error=confined) for q in benchmark.questions}, Reported()
            else:
                played = play_confined(
                    confined, system, built.manifest, worlds,
                    seconds=terms.seconds, model=_model(terms, url), state=state / seat.run,
                )  # fmt: skip
                write_file(state / seat.run / _FAILURES_FILE, "\n".join(played.failures).encode())
                rows, reported = _passing(benchmark, played.rows, played.over_limit), played.reported
            entry = Entry(seat.run.split("/")[1], tuned_on=tuned_on)
            for file, data in run_files(benchmark, entry, system, list(rows.values()), reported).items():
                files[f"{folder.removeprefix(closed.path + '/')}/{file}"] = data

        # 4. The secret, the manifest and the runs reach the board together.
        for file in (ROUND_FILE, ROSTER_FILE):
            files[file] = tree.read(f"{closed.path}/{file}", limits.YAML_BYTES)
        write_folder(root / closed.path, files, force=True)
    return root / closed.path


def _committed_roster(root: Path, tree: Tree, path: str) -> str:
    """The roster's digest. A roster that could still be changed would let someone choose among seeds."""
    file = f"{path}/{ROSTER_FILE}"
    with open_branch(root, "HEAD", "HEAD") as branch:
        if branch.base.kind(file) is None or file_digest(branch.base, file) != file_digest(tree, file):
            raise MemboardError(f"{file} is not committed. Merge it before the round is played.")
    return file_digest(tree, file)


def _model(terms: Round, url: str | None) -> Model | None:
    """The round's model, with a cap of its own. An outage pauses play, so no system may fake one."""
    if terms.model and url:
        require_extra("llm", "--llm")
        return Model(url, terms.model, terms.embedding_model, terms.tokens, probe=True)
    if terms.model:
        raise MemboardError(f"This round's model is {terms.model}. Say where it is served, with --llm URL.")
    if url:
        raise MemboardError("This round was opened with no model. Leave out --llm.")
    return None


def _prepared(
    root: Path, seats: Mapping[str, Seat], state: Path, notify: Notify
) -> dict[str, Confined | str]:
    """By each entered run: its system, or else the error for its rows. A resumed round prepares nothing."""
    record = state / _UNPREPARED_FILE
    is_resumed = record.exists()
    errors = json.decode(record.read_bytes(), type=dict[str, str]) if is_resumed else {}
    systems: dict[str, Confined] = {}
    for seat in (seat for seat in seats.values() if seat.run not in errors):
        notify(f"Preparing {seat.run}")
        try:
            if _is_gone(root, seat.source):
                raise AdapterFailed(
                    f"{seat.source.folder} has been changed or removed since the round closed."
                )
            systems[seat.run] = confine(root, seat.source, False, lambda notice: None, not is_resumed)
        except NoInterpreter as error:
            if is_resumed:
                raise
            errors[seat.run] = NO_PYTHON
            notify(f"{error} Without that, its run will say that the board's machine lacked it.")
        except AdapterFailed as error:
            errors[seat.run] = NOT_PREPARED
            write_file(log := state / seat.run / _FAILURES_FILE, str(error).encode())
            notify(f"It could not be prepared. {log} says why.")
    write_file(record, json.encode(errors))
    if errors:
        notify(
            f"{len(errors)} of {len(seats)} seats will not be played. If this machine is at fault, stop now, "
            f"mend it, delete {state}, and play again."
        )
    return {**systems, **errors}


def _is_gone(root: Path, source: SystemSource) -> bool:
    """Whether the board no longer has the folder that a seat pins, which is that seat's loss alone.

    Two pull requests that each pass the gate can merge into one folder. A change that is not committed is
    this machine's fault, and stops the round until it is undone.
    """

    def is_pinned(tree: Tree) -> bool:
        try:
            return pinned_files(folder_files(tree, source.folder or ""), source.sha256) is not None
        except BadInput:
            return False

    if source.folder is None or is_pinned(FolderTree(root)):
        return False
    with open_branch(root, "HEAD", "HEAD") as branch:
        return not is_pinned(branch.base)


def _entered(tree: Tree, seat: Seat) -> tuple[System, TunedOn]:
    """A seat's system as the gate accepted it. What it says of itself when it is started is not published."""
    submission = record_or_none(tree, f"{seat.run}/{SUBMISSION_FILE}", Submission)
    system = submission.system if submission else System(seat.name)
    tuned_on = submission.tuned_on if submission else "unknown"
    seated = replace(system, name=seat.name, source=seat.source, config=seat.config)
    # The public worlds are to a round's what dev worlds are to a manifest's.
    return seated, "dev" if tuned_on == "this-manifest" else tuned_on


def _passing(benchmark: Benchmark, given: Mapping[str, Row], over_limit: bool) -> dict[str, Row]:
    """Rows that pass the six checks: a run that failed one would stop the whole round at the gate."""
    rows = {}
    for q, row in given.items():
        error = OVER_LIMITS if over_limit and row.error is not None else row_fault(benchmark, row)
        rows[q] = as_error(benchmark.questions[q], row, error) if error else row
    if check_canaries(benchmark, rows):
        canaries = [q for q, question in benchmark.questions.items() if question.key.expect == "canary"]
        rows |= {q: Row(q, error=KNEW_CANARIES) for q in canaries}
    return rows
