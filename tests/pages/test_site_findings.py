"""The sentences that the site makes from the data: each says what its test shows, and no more."""

import csv
import json

import numpy as np
import pytest
from scipy import stats

from tests.support.simulator import Board, rows_of_skill
from tests.support.site_board import levels, read_page, roomy
from tests.support.site_rounds import add_round, chat_rows, sized_chat
from verifier.board.rounds import OVER_LIMITS
from verifier.formats.run import Row

KEYWORDS = {"source": {"baseline": "keywords"}}


def page(board, address="boards/tiny-v1.html"):
    assert board.memboard("site").status == 0
    return read_page.__wrapped__(board.root / "_site" / address)


def enter(board, skills, manifest="tiny-v1", **fields):
    """Runs of the board's own, with the same luck, so that equal skills give equal rows."""
    for name, skill in skills.items():
        more = KEYWORDS if name == "keywords" else {}
        board.add_run("_board", f"{name}-{manifest}", skill, system=name, manifest=manifest, **more, **fields)


@pytest.mark.parametrize(("skill", "beats"), [(0.55, False), (0.6, True), (0.65, True), (0.7, True)])
def test_beats_means_scipys_paired_test(board, skill, beats):
    board.add_manifest(roomy("tiny-v1", 10))
    enter(board, {"a": skill})
    enter(board, {"keywords": 0.45}, seed=4)
    said = "It beats keyword search" in page(board).text

    def scores(name):
        with (board.root / f"_site/data/queries/_board/{name}-tiny-v1.csv").open(encoding="utf-8") as file:
            lines = sorted(csv.DictReader(file), key=lambda each: each["q"])
        return np.array([float(each["ndcg@10"]) for each in lines]).reshape(6, 10)

    # The larger standard error, over worlds or over queries, and a correction for continuity.
    gaps = scores("a") - scores("keywords")
    step = (gaps**2).sum() / abs(gaps).sum()
    error = max(stats.sem(gaps.mean(axis=1)), np.sqrt((gaps**2).sum() + step**2) / gaps.size)
    assert said == beats == (stats.t.sf((gaps.mean() - step / gaps.size) / error, 5) < 0.025)


def test_each_system_that_was_not_run_has_its_own_reason(board):
    board.add_manifest(levels())
    enter(board, {"ran": 0.5}, "levels-v1")
    enter(board, {"slow": 0.5, "idle": 0.5})
    enter(board, {"single": 0.5}, capabilities={"tenants": "unsupported"})
    reason = {"system": "slow", "manifests": ["levels-v1"], "why": "It was not tried."}
    board.write("submissions/_board/board.yaml", {"format": 1, "title": "A fixture", "not_run": [reason]})
    found = page(board, "boards/levels-v1.html").text
    assert "Not measured: slow. It was not tried." in found
    assert "Not measured: idle. No run has been entered." in found
    assert "Not measured: single. This benchmark needs tenants, declared unsupported." in found
    assert "did not finish" not in found


def test_privacy_leads_with_leaks_and_not_with_a_score(board):
    board.add_manifest(levels())
    enter(board, {"a": 0.5, "b": 0.7}, "levels-v1")
    assert (
        "No leak in 144 probes of 2 real systems." in page(board, "boards/levels-v1.html").by_id("leaks").text
    )
    rows = rows_of_skill(board.verifier().benchmark("levels-v1"), 0.9)
    leaking = [Row(row.q, ("foreign",)) if row.q == "w3/4" else row for row in rows]
    enter(board, {"c": 0}, "levels-v1", rows=leaking)
    expected = "c leaked, on 1 of 72 probes. No leak in 144 probes of the other 2 real systems."
    assert expected in page(board, "boards/levels-v1.html").text
    board.commit()
    board.add_run("_board", "0-later", system="a", manifest="levels-v1", rows=leaking)
    assert (
        "a and c leaked, on 2 of 144 probes. No leak in 72 probes of b."
        in page(board, "boards/levels-v1.html").text
    )


def test_a_top_three_keeps_its_ties_and_holds_no_zero(board):
    def names():
        card = page(board, "boards.html").by_id("tiny-v1")
        return [each.attributes["data-name"] for each in card.all("li") if "data-name" in each.attributes]

    board.add_manifest(roomy("tiny-v1"))
    nothing = [Row(q, ()) for q in board.verifier().benchmark("tiny-v1").questions]
    enter(board, {"a": 0.9})
    enter(board, {"zero": 0}, rows=nothing)
    assert names() == ["a"]
    enter(board, {"b": 0.7, "c": 0.5, "d": 0.5, "e": 0.2})
    assert names() == ["a", "b", "c", "d"]


@pytest.mark.parametrize("manifest", ["conflict-v1", "isolation-v1", "chat-v1"])
def test_the_floor_is_the_admission_tests_best_trivial_policy(board, manifest):
    if manifest == "chat-v1":
        board.add_manifest(sized_chat(privacy=True))
    else:
        board.copy(f"manifests/{manifest}")
    shown = page(board, f"boards/{manifest}.html").by_id("good").text
    floor = json.loads((board.root / "_site/data/board.json").read_bytes())["manifests"][manifest]["floor"]
    [admitted] = board.memboard("manifest", "check", manifest, "--json").json["manifests"]
    [best] = [each["value"] for each in admitted["findings"] if each["test"] == "trivial"]
    assert floor == pytest.approx(best) and f"{best:.3f} The floor" in shown
    assert ("returning nothing" in shown) == (manifest == "conflict-v1")


@pytest.fixture(scope="module")
def rounds(tmp_path_factory):
    """Two sizes of conversation, and a round at each stage."""
    board = Board(tmp_path_factory.mktemp("rounds"))
    runs = {}
    for built, loss in ((sized_chat(), 0), (sized_chat("long-v1", 80_000), 3)):
        board.add_manifest(built)
        name = built.manifest.name
        for login, system, tenths in [
            ("_board", "keywords", 4),
            ("_board", "fair", 7),
            ("eve", "parser", 10),
            ("bob", "slow", 5),
        ]:
            source = KEYWORDS if system == "keywords" else {"source": board.add_system(login, system)}
            rows = chat_rows(board.verifier().benchmark(name), tenths - loss)
            runs.setdefault(
                system,
                board.add_run(login, f"{system}-{name}", manifest=name, system=system, rows=rows, **source),
            )
    tenths = {runs["keywords"]: 4, runs["fair"]: 8, runs["parser"]: 1, runs["slow"]: None}
    add_round(board, "a", "played", tenths, excluded=["submissions/mallory/runs/copy"])
    add_round(board, "b", "closed", tenths, wording="public")
    add_round(board, "c", "opened")
    board.commit()
    assert board.memboard("site", "--strict").status == 0
    return board.root / "_site"


def test_a_first_version_round_is_never_called_answers_right(rounds):
    home = read_page(rounds / "index.html")
    assert "answers right" not in home.text.lower() and "right answers" not in home.text.lower()
    assert (
        home.by_id("best")
        .all("p")[0]
        .text.startswith("Of the 2 products with a score, fair gets the highest")
    )
    assert "From the sealed round a" in home.by_id("source").text and home.by_id("bare-names")
    assert home.row("products", "bob/slow")[1] == "did not finish"
    assert "The sealed round c is open for entries" in home.text


def test_a_played_round_has_public_and_sealed_scores_side_by_side(rounds):
    boards = json.loads((rounds / "data/board.json").read_bytes())["manifests"]
    [sealed], [public] = (
        [r for r in boards[m]["runs"] if r["system"] == "parser"] for m in ("round-a", "chat-v1")
    )
    assert (sealed["trust"], sealed["submitter"], sealed["system_id"]) == ("sealed", "eve", "eve/parser")
    played = read_page(rounds / "rounds/a.html")
    row = played.row("ranking", "eve/parser")
    assert [row[1][:5], row[3][:5]] == [
        f"{run['scores']['complete@10']['value']:.3f}" for run in (sealed, public)
    ]
    assert row[4:] == ["3", "100 ms", "300 ms", "2 s", "1.5 GB", "40 MB"]
    assert played.row("ranking", "bob/slow")[1:3] == ["did not finish", OVER_LIMITS]
    for words in ("The board wrote this fixture.", "It is a copy.", "You still trust the maintainers"):
        assert words in played.text
    assert "public wording pack" not in played.text
    assert "played by the board in a sealed round" in read_page(rounds / sealed["page"]).text
    assert "self-submitted" not in (rounds / "badges/_rounds/a/eve/parser-chat-v1.svg").read_text("utf-8")


def test_a_round_has_its_page_before_it_is_played(rounds):
    closed, opened = (read_page(rounds / f"rounds/{name}.html") for name in "bc")
    assert [row[1] for row in closed.rows("seats")] == ["_board", "_board", "eve", "bob"]
    assert "uses the public wording pack" in closed.text and "not yet played" in closed.text
    assert "It is open" in opened.text
    assert [each.text for each in read_page(rounds / "rounds.html").all("h2")] == [
        "Round c",
        "Round b",
        "Round a",
    ]


def test_a_score_is_plotted_against_the_size_of_the_history(rounds):
    [chart] = [svg for svg in read_page(rounds / "index.html").by_id("sizes").all("svg") if svg.all("g")]
    assert [each.attributes["data-name"] for each in chart.all("g")] == ["fair", "keywords"]
    small, large = (each.attributes for each in chart.all("g")[0].all("circle"))
    assert float(small["cy"]) < float(large["cy"]) and (small["cx"], large["cx"]) == ("6.0%", "94.0%")


def test_a_large_world_is_not_printed_whole(rounds):
    small, large = (sorted((rounds / "worlds" / name).iterdir())[0] for name in ("chat-v1", "long-v1"))
    assert "too large to print" in read_page(large).text and "too large" not in read_page(small).text
    assert large.stat().st_size < 80_000 * 4 / 2
