"""A long file of lines is read in blocks. Where a block ends must change no record, line or fault."""

import json
import random

import pytest

from verifier.formats import limits
from verifier.formats.problems import BadInput
from verifier.formats.run import read_rows

FAULTS = {
    '{"q":"a","ids":["x"],"q":"a"}': "is given twice",
    '{"q":"a","ids":[]}{"q":"b","ids":[]}': "more follows the value",
    '{"q":"a","ids":["%s"]}' % ("x" * limits.row_line_bytes(limits.BUDGET)): "longer than the limit",
    '{"q":"a","ids":["x"]': "this is not JSON",
}


def lines_of_rows(draw):
    """Mostly as memboard writes them, with a few that are blank, indented or spaced."""
    lines = []
    for number in range(3000):
        row = {"q": f"q{number}", "ids": [f"d{draw.randrange(999)}" for _ in range(draw.randrange(12))]}
        written = json.dumps(row, separators=(",", ":"))
        lines.append(
            draw.choices([written, "", " \t", f" {written} ", json.dumps(row)], [2000, 1, 1, 1, 1])[0]
        )
    return lines


@pytest.mark.parametrize("seed", range(5))
def test_each_row_keeps_its_line(seed):
    lines = lines_of_rows(random.Random(seed))
    found = read_rows("\n".join(lines).encode())
    expected = [(number, json.loads(line)) for number, line in enumerate(lines, 1) if line.strip()]
    assert [(number, {"q": row.q, "ids": list(row.ids)}) for number, row in found] == expected


@pytest.mark.parametrize("fault", FAULTS, ids=FAULTS.values())
def test_a_fault_is_found_on_its_line_among_good_rows(fault):
    draw = random.Random(0)
    lines = lines_of_rows(draw)
    places = sorted({0, len(lines) - 1, *draw.sample(range(len(lines)), 4)})
    for place in places:
        lines[place] = fault
    with pytest.raises(BadInput) as refusal:
        read_rows("".join(f"{line}\n" for line in lines).encode())
    assert [problem.line for problem in refusal.value.problems] == [place + 1 for place in places]
    assert all(FAULTS[fault] in problem.message for problem in refusal.value.problems)
