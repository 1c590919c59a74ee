"""`memboard site`: what it writes, what it refuses to touch, and what it never publishes."""

import json
import os
import re
import shlex
from html import unescape
from unittest.mock import patch

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.simulator import rows_of_skill
from tests.support.site_board import files_of, from_a_data_set, read_page, read_script, showcase
from verifier.formats.problems import MemboardError
from verifier.formats.run import Row
from verifier.pages import addresses


@pytest.mark.slow
def test_two_builds_give_the_same_bytes(tmp_path_factory, tmp_path):
    board = showcase(tmp_path_factory.getbasetemp())
    board.git("clone", "--quiet", ".", str(tmp_path / "clone"))
    elsewhere = os.environ | {"PYTHONHASHSEED": "7", "TZ": "Pacific/Kiritimati", "LC_ALL": "C"}
    assert board.spawn("site", "--board", tmp_path / "clone", env=elsewhere).status == 0
    assert files_of(tmp_path / "clone/_site") == files_of(board.root / "_site")


def test_an_empty_board_has_a_site(board):
    assert board.memboard("site", "--strict").status == 0
    assert "No runs yet" in read_page(board.root / "_site/index.html").text
    assert "no fixtures folder" in read_page(board.root / "_site/method.html").text


def test_a_build_replaces_the_last_one(board):
    run = board.root / board.add_run()
    board.memboard("site")
    run.rename(run.with_name("y"))
    assert board.memboard("site").status == 0
    assert [path.name for path in (board.root / "_site/runs/alice").iterdir()] == ["y.html"]


@pytest.mark.parametrize("fault", [MemboardError("A fault."), OSError(28, "No space"), KeyboardInterrupt()])
def test_a_failed_build_leaves_the_last_site_whole(board, fault):
    board.memboard("site")
    board.add_run()
    before = files_of(board.root)
    with patch("verifier.pages.site.board_csv", side_effect=fault):
        assert board.memboard("site").status == 2
    assert files_of(board.root) == before


@pytest.mark.parametrize(
    "out", [".", "..", "mine", "mine/index.html", "manifests", "submissions/alice/site", "_site"]
)
def test_out_never_wipes_what_a_build_did_not_write(board, out):
    board.memboard("site")
    board.write("mine/index.html", "Mine.")
    board.write("_site/boards/notes.txt", "Mine too.")
    before = files_of(board.root)
    result = board.memboard("site", "--out", out)
    assert result.status == 2 and "--out" in result.err
    assert files_of(board.root) == before


def test_a_skipped_run_is_unchecked_and_strict_refuses_it(board, monkeypatch, tmp_path):
    board.copy("manifests/locomo-turn-v1")
    board.edit(board.add_run() + "/submission.yaml", "tiny-v1", "locomo-turn-v1")
    for variable in ("MEMBOARD_DATA", "MEMBOARD_CACHE"):
        monkeypatch.setenv(variable, str(tmp_path / "nothing-here"))
    result = board.memboard("site")
    assert result.status == 0 and "SKIPPED: 1 of 1" in result.err and "memboard data fetch" in result.err
    before = files_of(board.root / "_site")
    assert "unchecked" in read_page(board.root / "_site/scores.html").row("matrix", "alice/x")
    assert not [name for name, data in before.items() if b"nothing-here" in data]
    board.add_run(name="new")
    assert board.memboard("site", "--strict").status == 2
    assert files_of(board.root / "_site") == before


def test_strict_refuses_a_record_that_cannot_be_read(board):
    board.write("submissions/bob/disputes/d.yaml", "format: 1\n")
    result = board.memboard("site", "--strict")
    assert result.status == 2 and "submissions/bob/disputes/d.yaml" in result.err
    assert not (board.root / "_site").exists()


@pytest.mark.slow
def test_ten_times_the_runs_take_at_most_twelve_times_the_bytes(board):
    def weight():
        board.memboard("site")
        return sum(path.stat().st_size for path in (board.root / "_site").rglob("*.*"))

    weights = [weight()]
    for batch in (range(8), range(8, 80)):
        for number in batch:
            board.add_run(name=f"r{number:02}", skill=number % 8 / 8, seed=number)
        weights.append(weight())
    assert weights[2] <= 12 * weights[1]
    gaps = read_page(board.root / "_site/compare/alice/r00.html").rows("gaps")
    best = read_page(board.root / "_site/boards/tiny-v1.html").rows("ranking")[1][0].split()[0]
    assert len(gaps) == 25 and gaps[0][0].startswith(f"{best} self-submitted")


@pytest.mark.slow
def test_the_submit_pages_steps_end_in_an_accepted_pull_request(board):
    board.memboard("site")
    board.write(".gitignore", "_site/\n__pycache__/\n")
    board.git("update-ref", "refs/remotes/origin/main", board.commit())
    page = (board.root / "_site/submit.html").read_text("utf-8")
    _install, *blocks = map(unescape, re.findall("(?s)<pre.*?<code>(.*?)</code>", page))
    *steps, push = re.split("\n| && ", "\n".join(blocks).replace("LOGIN", "alice"))
    for program, *arguments in map(shlex.split, steps):
        if program == "git":
            board.git(*arguments)
        else:
            result = board.memboard(*arguments, *["--worlds", "2"] * (arguments[0] == "eval"))
            assert result.status == 0, result
    assert "It would rank" in result.out and push == "git push origin mine"


def test_a_large_site_is_warned_of(board):
    assert "GitHub Pages" not in board.memboard("site").err
    with patch("verifier.pages.building.WARN_BYTES", 1000):
        assert "GitHub Pages holds" in board.memboard("site").err


def test_a_huge_configuration_does_not_reach_the_pages(board):
    board.add_run(config={"huge": "x" * 100_000, **{f"key{n}": n for n in range(3000)}})
    assert board.memboard("site", "--strict").status == 0
    assert max(map(len, files_of(board.root / "_site").values())) < 40_000


def test_a_faulty_entry_is_shown_and_stops_nothing(board):
    board.add_run("Alice", "x")
    board.commit()
    board.add_run("alice", "x", 0.9)
    board.commit()
    assert board.memboard("site", "--strict").status == 0
    assert "submissions/alice/runs/x" in read_page(board.root / "_site/disputes.html").text
    assert "submissions/Alice/runs/x" in read_page(board.root / "_site/runs/alice/x.html").text


def test_strict_refuses_a_shallow_clone(board, tmp_path):
    board.commit()
    board.add_run()
    board.commit()
    board.git("clone", "--quiet", "--depth=1", board.root.as_uri(), str(tmp_path / "shallow"))
    result = board.memboard("site", "--strict", "--board", tmp_path / "shallow")
    assert result.status == 2 and "shallow" in result.err
    assert not (tmp_path / "shallow/_site").exists()


def add_runs_that_quote(board, manifest, text):
    """One run with the text in its error rows, and one that fails a check by returning it as an id."""
    first, *rows = rows_of_skill(board.verifier().benchmark(manifest), 0.5)
    board.add_run(name="error", manifest=manifest, rows=[Row(first.q, (), error=text), *rows])
    path = board.add_run(name="cites", manifest=manifest, rows=[first, *rows])
    board.edit(f"{path}/rows.jsonl", f'"{first.ids[0]}"', json.dumps(text))
    assert text[:30] in board.memboard("verify", path).out


def test_a_data_sets_text_is_never_published(board):
    board.add_manifest(from_a_data_set())
    add_runs_that_quote(board, "private-v1", "Where is the w0box0?")
    board.memboard("site")
    quoting = {name for name, data in files_of(board.root / "_site").items() if re.search(rb"w\dbox", data)}
    assert quoting == {"boards/tiny-v1.html", *(f"worlds/tiny-v1/w{number}.html" for number in range(6))}


def test_no_locomo_text_is_published(board, locomo):
    samples = json.loads(locomo.read_bytes())
    texts = [each["question"] for sample in samples for each in sample["qa"]]
    sessions = [s for sample in samples for s in sample["conversation"].values() if isinstance(s, list)]
    texts += [turn["text"] for session in sessions for turn in session]
    board.copy("manifests/locomo-turn-v1")
    add_runs_that_quote(board, "locomo-turn-v1", texts[0])
    assert board.memboard("site", "--strict").status == 0
    words = re.findall(r"\w+", unescape(b" ".join(files_of(board.root / "_site").values()).decode()))
    published = set(zip(*(words[start:] for start in range(5)), strict=False))
    assert [text for text in texts if tuple(re.findall(r"\w+", text)[:5]) in published] == []
    assert len(read_script(board.root / "_site/queries/alice/error.js")["rows"]) == 1531


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (addresses.run("submissions/Alice/runs/bm25-1.0-stress-v1"), "runs/alice/bm25-1.0-stress-v1.html"),
        (addresses.badge("submissions/_board/runs/x"), "badges/_board/x.svg"),
        (addresses.system("alice/MyMem"), "systems/alice/mymem--5.html"),
        (addresses.system("alice/a b"), "systems/alice/a-b--xc8687a08aa5d6ed2044328fa.html"),
        (addresses.dispute("submissions/bob/disputes/d.yaml"), "disputes/bob/d.html"),
        (addresses.query_anchor("w01/5"), "q.w01.5"),
    ],
)
def test_addresses_never_change(address, expected):
    assert address == expected


@given(st.sets(st.text("aAcon.-_/ x1é", max_size=7) | st.text(max_size=200), max_size=30))
@example({"a--1", "A", "a", "a.", "con", "CON.txt", "..", "", "a b", "a-b--xc8687a08aa5d6ed2044328fa"})
def test_no_two_names_share_a_file_on_any_disk(names):
    slugs = {addresses.slug(name) for name in names}
    assert len(slugs) == len(names)
    for slug in slugs:
        assert re.fullmatch(r"[a-z0-9_][a-z0-9._-]{0,170}(?<!\.)", slug)
        assert slug.partition(".")[0] not in ("con", "nul", "aux", "prn")


@pytest.mark.parametrize(
    "text",
    ["javascript:alert(1)", " https://a.example", "//a.example", "data:,x", "https://", "http://[", None],
)
def test_only_a_web_address_becomes_a_link(text):
    assert addresses.web_url(text) is None
