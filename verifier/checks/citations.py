"""Check 4, `citations`: each row holds at most k different ids, all written in its world before its query.

It proves that the system could have returned them. Another tenant's id, or a deleted one, passes: a system
can really return those, and they are scored as leaks.
"""

from verifier.formats.jsonl import Lines
from verifier.formats.problems import Problem, Problems, quote
from verifier.formats.run import ROWS_FILE, Row
from verifier.scoring.benchmark import Benchmark, Question


def check_citations(benchmark: Benchmark, rows: Lines[Row]) -> list[Problem]:
    """Rows for unknown queries are left to `coverage`."""
    problems = Problems(ROWS_FILE)
    k, questions = benchmark.manifest.k, benchmark.questions
    in_order = benchmark.is_in_order(rows.records)
    asked = questions.values() if in_order else [questions.get(row.q) for row in rows.records]
    for line, row, question in zip(rows.numbers, rows.records, asked, strict=True):
        if question is not None and (len(row.ids) > k or not question.sees_each_once(row.ids)):
            _explain(question, row, line, k, problems)
    return problems.found()


def _explain(question: Question, row: Row, line: int, k: int, problems: Problems) -> None:
    if len(row.ids) > k:
        problems.add(
            "rows that are too long", line, f"the row has {len(row.ids)} ids. Return at most k = {k}."
        )
        return
    seen: set[str] = set()
    for id in row.ids:
        if id in seen:
            kind, fault = "repeated ids", "is in the row twice. Keep the first."
        elif id not in question.world.written:
            kind, fault = "unknown ids", "was never written in {}. Return the ids given to write()."
        elif not question.sees(id):
            kind, fault = (
                "ids from the future",
                "is written in {} only after this query. Play the stream in order.",
            )
        else:
            seen.add(id)
            continue
        problems.add(
            kind, line, "" if problems.is_full(kind) else f"{quote(id)} {fault.format(question.world.name)}"
        )
