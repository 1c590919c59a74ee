"""What `explain` and `compare` read: a run on a board, or a result that `eval` saved."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from verifier.board.corrected import read_errata
from verifier.board.verification import check_named_run
from verifier.checks.citations import check_citations
from verifier.checks.coverage import check_coverage
from verifier.diagnosis.selection import Selection, select
from verifier.diagnosis.text_free import outcome_lines, read_outcomes, stand_in
from verifier.formats import limits
from verifier.formats.jsonl import write_lines
from verifier.formats.manifest import World, manifest_digest, read_worlds
from verifier.formats.problems import BadInput, MemboardError, Notify, Problem
from verifier.formats.result import OUTCOMES_FILE, PRIVATE_FOLDER, RESULT_FILE, SavedResult
from verifier.formats.run import ROWS_FILE, Row, Submission, read_rows
from verifier.formats.yaml_text import read_yaml, write_yaml
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.grading import GradedRun
from verifier.store.locations import find_board
from verifier.store.manifests import manifest_files
from verifier.store.tree import FolderTree, read_file
from verifier.store.writing import check_free, fill_folder, staged_folder

RESULT_FILES = {RESULT_FILE, ROWS_FILE, OUTCOMES_FILE, PRIVATE_FOLDER}


class OpenedRun(Struct, frozen=True):
    """Rows with their scores. `problems` are those of a run that could be scored, and yet fails a check.

    A saved result has no `submission`, and no board at `root`.
    """

    path: str
    graded: GradedRun
    rows: Mapping[str, Row]
    read_worlds: Callable[[], list[World]]
    problems: Sequence[Problem] = ()
    submission: Submission | None = None
    root: Path | None = None
    failed_calls: str | None = None


def open_runs(paths: Sequence[Path], board: Path | None, corrected: bool, notify: Notify) -> list[OpenedRun]:
    """Score what a user named. `notify` hears once of any erratum."""
    once = cache(notify)
    return [_open_run(path, board, corrected, once) for path in paths]


def _open_run(path: Path, board: Path | None, corrected: bool, notify: Notify) -> OpenedRun:
    saved = saved_results(path)
    if not saved:
        try:
            root = find_board(board)
        except MemboardError as error:
            raise MemboardError(f"{path} holds no result that `eval` saved. {error}") from None
        return _board_run(root, path, corrected, notify)
    if len(saved) > 1:
        raise MemboardError(f"{path} holds {len(saved)} results. Name one: {', '.join(map(str, saved))}.")
    result = read_result(saved[0])
    folder = played_folder(saved[0], result)
    opened = score_result(saved[0], select(result.manifest, folder, result.worlds))
    return replace(opened, failed_calls=result.reported.failed_calls)


def played_folder(path: Path, result: SavedResult) -> Path | None:
    """The folder of the manifest that the result at `path` was played on, unless it is the package's."""
    folder = None if result.manifest_folder is None else (path / result.manifest_folder).resolve()
    if folder and not folder.is_dir():
        why = " It holds private text, so git did not bring it." if result.manifest.is_private else ""
        raise MemboardError(
            f"{path} was played on the manifest in {folder}, which is not there.{why} Put it back, or "
            f"correct manifest_folder in {RESULT_FILE}."
        )
    return folder


def _board_run(root: Path, path: Path, corrected: bool, notify: Notify) -> OpenedRun:
    checked = check_named_run(root, path)
    manifest = checked.scored.benchmark.manifest
    if errata := read_errata(root).get(manifest.name):
        if corrected:
            checked = errata.apply(checked)
        notify(errata.notice(corrected))
    return OpenedRun(
        checked.report.path,
        checked.scored,
        checked.rows,
        lambda: read_worlds(manifest_files(FolderTree(root), manifest).stream),
        checked.report.problems,
        checked.submission,
        root,
        checked.report.failed_calls,
    )


def on_shared_worlds(one: OpenedRun, other: OpenedRun, notify: Notify) -> tuple[GradedRun, GradedRun]:
    """Two runs by one key, on the queries that both have. Raises MemboardError if their worlds differ."""
    first, second = (run.graded.benchmark for run in (one, other))
    name = first.manifest.name
    if name != second.manifest.name:
        raise MemboardError(
            f"The runs are on different manifests, {name} and {second.manifest.name}, so their queries do "
            "not pair. Compare runs on one manifest."
        )
    if manifest_digest(first.manifest) != manifest_digest(second.manifest):
        raise MemboardError(
            f"The runs are on different worlds of {name}, so their queries do not pair. Compare two runs on "
            "a board, or two results that `eval` saved."
        )
    # Only a run on a board has a key that errata may have corrected.
    keyed, unkeyed = (second, first) if other.root else (first, second)
    shared = keyed.only(unkeyed.questions)
    counts = [len({question.world.name for question in each.scored}) for each in (first, second)]
    if counts[0] != counts[1]:
        notify(f"The runs have {counts[0]} and {counts[1]} worlds. Compared on the {min(counts)} shared.")
    return GradedRun(shared, one.rows), GradedRun(shared, other.rows)


def saved_results(path: Path) -> list[Path]:
    """The folders of the saved results at `path`, or directly below it."""
    folder = path.parent if path.name in RESULT_FILES - {PRIVATE_FOLDER} else path
    return [
        file.parent for file in [*folder.glob(RESULT_FILE)] or sorted(folder.glob(f"[!.]*/{RESULT_FILE}"))
    ]


def read_result(folder: Path) -> SavedResult:
    """A saved result's record. Raises BadInput."""
    path = folder / RESULT_FILE
    return read_yaml(read_file(path, limits.YAML_BYTES), SavedResult, str(path))


def score_result(folder: Path, selection: Selection) -> OpenedRun:
    """Score a saved result's rows on its worlds. Raises BadInput if they are not rows of those worlds."""
    if not (folder / OUTCOMES_FILE).exists():
        return _score_rows(folder, folder / ROWS_FILE, selection)
    benchmark = selection.benchmark
    outcomes = read_outcomes(folder / OUTCOMES_FILE, benchmark)
    # Git replaces the outcomes and leaves the rows, which may then be those of an older result.
    with suppress(BadInput):
        whole = _score_rows(folder, folder / PRIVATE_FOLDER / ROWS_FILE, selection)
        if outcome_lines(benchmark, whole.rows) == outcomes:
            return whole

    def refuse() -> list[World]:
        raise MemboardError(f"{folder} has no text here, only scores. Play it again with `eval --out`.")

    rows = {line.q: stand_in(benchmark.questions[line.q], line) for line in outcomes}
    return OpenedRun(str(folder), GradedRun(benchmark, rows), rows, refuse)


def _score_rows(folder: Path, path: Path, selection: Selection) -> OpenedRun:
    benchmark = selection.benchmark
    lines = read_rows(read_file(path), str(path), benchmark.row_limits)
    rows = {row.q: row for row in lines.records}
    if problems := check_coverage(benchmark, lines, rows) + check_citations(benchmark, lines):
        raise BadInput(BadInput(problems).in_file(str(path)))
    return OpenedRun(str(folder), GradedRun(benchmark, rows), rows, lambda: selection.worlds)


def save_result(folder: Path, result: SavedResult, benchmark: Benchmark, rows: Sequence[Row]) -> None:
    """Write a result, whole or not at all, in place of any earlier one. Git sees no private text in it."""
    check_free(folder, RESULT_FILES, force=True)
    with staged_folder(folder, replace=True) as draft:
        files, text = {RESULT_FILE: write_yaml(result)}, {ROWS_FILE: write_lines(rows)}
        if result.manifest.is_private:
            outcomes = outcome_lines(benchmark, {row.q: row for row in rows})
            fill_folder(draft, files | {OUTCOMES_FILE: write_lines(outcomes)})
            fill_folder(draft / PRIVATE_FOLDER, text, private=True)
        else:
            fill_folder(draft, files | text)
