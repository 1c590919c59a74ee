"""The six checks, in order, and the report that they make."""

from collections.abc import Callable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from verifier.checks.canaries import check_canaries
from verifier.checks.citations import check_citations
from verifier.checks.coverage import check_coverage, lacks_canaries
from verifier.checks.manifest import check_pin
from verifier.checks.schema import ReadFile, check_schema
from verifier.checks.scores import check_scores
from verifier.formats.problems import BadInput, DataMissing, MemboardError, Problem, UnknownManifest
from verifier.formats.run import SUBMISSION_FILE, Row, RowLimits, Submission
from verifier.scoring.benchmark import Benchmark
from verifier.scoring.errors import Errors, count_errors
from verifier.scoring.grading import GradedRun
from verifier.scoring.intervals import Score
from verifier.scoring.scores import manifest_scores

CHECKS = ("schema", "manifest", "coverage", "citations", "scores", "canaries")

CheckResult = Literal["pass", "fail", "not-run"]
Status = Literal["verified", "partial", "failed", "skipped"]


class Report(Struct, frozen=True):
    """One run's entry in `verify --json`. The scores are the recomputed ones.

    `failed_calls` says how many of its calls to a model failed, if the run says that any did.
    """

    path: str
    status: Status
    checks: dict[str, CheckResult]
    problems: list[Problem]
    scores: dict[str, Score]
    errors: Errors = Errors()
    failed_calls: str | None = None


class CheckedRun(Struct, frozen=True):
    """A report, and as much as the checks came to know. `graded` and `rows` are there if it has scores."""

    report: Report
    submission: Submission | None = None
    graded: GradedRun | None = None
    rows: Mapping[str, Row] = {}

    @property
    def scored(self) -> GradedRun:
        """`graded`, for a caller that cannot do without. Raises MemboardError, saying why there is none."""
        if self.graded is None:
            problems = "".join(f"\n  {problem}" for problem in self.report.problems)
            raise MemboardError(f"{self.report.path} cannot be scored:{problems}")
        return self.graded


def check_run(path: str, read: ReadFile, find_benchmark: Callable[[str], Benchmark]) -> CheckedRun:
    """Make the six checks on one run. `path` only names it in the report."""
    found: dict[str, list[Problem]] = {}

    # 1. Both files can be read.
    parsed = check_schema(read, lambda name: _row_limits(find_benchmark, name))
    found["schema"] = parsed.problems
    submission = parsed.submission.record if parsed.submission else None
    if parsed.submission is None or parsed.rows is None:
        return CheckedRun(_report(path, found), submission)

    # 2. The benchmark is the one that the run was made on.
    line = parsed.submission.lines["manifest", "name"]
    try:
        benchmark = find_benchmark(parsed.submission.record.manifest.name)
        found["manifest"] = check_pin(parsed.submission, benchmark.manifest)
    except DataMissing as error:
        problem = Problem(SUBMISSION_FILE, line, str(error), "manifest")
        return CheckedRun(Report(path, "skipped", _results(found), [problem], {}), submission)
    except UnknownManifest as error:
        found["manifest"] = [Problem(SUBMISSION_FILE, line, str(error))]
    except BadInput as error:
        found["manifest"] = error.problems
    if found["manifest"]:
        return CheckedRun(_report(path, found), submission)

    # 3 and 4. There is one row for each query, and it cites only what could be cited.
    rows = {row.q: row for row in parsed.rows.records}
    found["coverage"] = check_coverage(benchmark, parsed.rows, rows)
    found["citations"] = check_citations(benchmark, parsed.rows)
    if found["coverage"] or found["citations"]:
        return CheckedRun(_report(path, found), submission)

    # 5. The claims follow from the rows.
    graded = GradedRun(benchmark, rows)
    scores = manifest_scores(graded, rows)
    found["scores"] = check_scores(benchmark.manifest, parsed.submission, scores, SUBMISSION_FILE)

    # 6. The rows do not know the key.
    if not lacks_canaries(benchmark, rows):
        found["canaries"] = check_canaries(benchmark, rows)
    errors, failed_calls = count_errors(benchmark, rows), parsed.submission.record.reported.failed_calls
    report = replace(_report(path, found, scores), errors=errors, failed_calls=failed_calls)
    return CheckedRun(report, submission, graded, rows)


def _row_limits(find_benchmark: Callable[[str], Benchmark], name: str) -> RowLimits | None:
    try:
        return find_benchmark(name).row_limits
    except UnknownManifest:
        return RowLimits(0, 0)
    except (DataMissing, BadInput):
        return None


def _results(found: Mapping[str, list[Problem]]) -> dict[str, CheckResult]:
    return {
        check: "not-run" if check not in found else "fail" if found[check] else "pass" for check in CHECKS
    }


def _report(path: str, found: Mapping[str, list[Problem]], scores: dict[str, Score] | None = None) -> Report:
    problems = [replace(problem, check=check) for check in found for problem in found[check]]
    status: Status = "failed" if problems else "verified" if len(found) == len(CHECKS) else "partial"
    return Report(path, status, _results(found), problems, scores or {})
