"""Each sentence, star and tint of a benchmark's pages, on a board where the easy one would be wrong."""

import csv
import json
import re
from functools import cache

import pytest

from tests.support.simulator import AT, Board, built_from, rows_of_skill
from tests.support.site_board import levels, read_page, roomy
from verifier.builders.draft import Asked, DraftWorld
from verifier.formats.manifest import Delete, KeyLine, Query, Write
from verifier.formats.run import Row
from verifier.pages.comparisons import beats, leading
from verifier.scoring.grading import GradedRun


def built(board):
    """Builds the site, and gives a reader of its pages."""
    assert board.memboard("site").status == 0
    return cache(lambda address: read_page.__wrapped__(board.root / "_site" / address))


def enter(board, name, skill=0.5, manifest="tiny-v1", **fields):
    source = {"baseline": name} if name in ("keywords", "dense") else None
    board.add_run(
        "_board", f"{name}-{manifest}", skill, manifest=manifest, system=name, source=source, **fields
    )


def finding(page):
    return next(each.text for each in page.all("p") if each.attributes.get("class") == "finding")


def podium(read, manifest):
    card = read("boards.html").by_id(manifest)
    return [each.attributes["data-name"] for each in card.all("li") if "data-name" in each.attributes]


def stars(read):
    rows = read("scores.html").by_id("matrix").all("tr")
    starred = (row for row in rows if any("leads" in td.attributes.get("class", "") for td in row.all("td")))
    return sorted(row.attributes["data-name"] for row in starred)


def classes(board, metrics, expects):
    """Enters `classes-v1`: in each of 6 worlds, 10 queries of each class. Gives a maker of rows for it."""
    worlds = []
    for world in (f"w{n}" for n in range(6)):
        writes = [Write(f"i{n}", "t", AT, f"The {world}box{n} is in room {n}.") for n in range(80)]
        writes.append(Write("near", "t", AT, "I lost the lid of abstain7."))
        gold = {"answer": lambda n: (f"i{n}",), "conflict": lambda n: (f"i{n + 10}", f"i{n + 20}")}
        asked = [
            Asked(
                Query(q := f"{world}/{expect}{n}", "t", AT, f"Where is {expect}{n}?"),
                KeyLine(q, world, expect, gold[expect](n) if expect in gold else ()),
            )
            for expect in expects
            for n in range(10)
        ]
        worlds.append(DraftWorld(world, [*writes, *asked]))
    board.add_manifest(built_from("classes-v1", worlds, metrics))
    questions = board.verifier().benchmark("classes-v1").questions

    def rows(verdict):
        """The gold, always, under the verdict that a function of the class and the query's number gives."""
        return [
            Row(q, ("i79",))
            if each.key.expect == "canary"
            else Row(q, each.key.gold or ("i78",), verdict(each.key.expect, int(q[-1])))
            for q, each in questions.items()
        ]

    return rows


FIELDS = {
    "clear": (
        {"a": 1, "b": 0.5, "c": 0, "keywords": 0.5},
        r"Of the 3 real systems ranked, a leads at \S+ ahead of every other\. a beats keyword search \S+; "
        r"c is significantly behind it\. c is not clearly above the floor\.",
        "a leads the real systems; 1 of 3 beats keyword search, and 1 is behind it",
    ),
    "behind": (
        {"a": 0.52, "b": 0.5, "keywords": 1},
        r".* a scores highest, at \S+ but cannot be told apart from b\. "
        r"Both are significantly behind keyword search \S+",
        "too close to call between a and b; both are significantly behind keyword search",
    ),
    "tie": (
        {"a": 1, "b": 1, "c": 0.5, "keywords": 1},
        r".* a and b share the highest score, at \S+ None beats keyword search \S+ "
        r"c is significantly behind it\.",
        "too close to call between a and b; none of 3 beats keyword search, and 1 is behind it",
    ),
    "poor-keywords": (
        {"a": 0.81, "b": 0.8, "c": 0.8, "keywords": 0},
        r".* a scores highest, at \S+ but no other is clearly behind\. "
        r"Keyword search \S+ is not clearly above the floor\.",
        "no clear leader among 3 real systems",
    ),
    "alone": (
        {"a": 0.81, "keywords": 0.8},
        r"a is the only real system ranked here, at \S+ It does not clearly beat keyword search \S+",
        "a is the only real system ranked; it does not clearly beat keyword search",
    ),
    "floor": (
        {"a": 0.01, "b": 0},
        r"No real system is clearly above the floor\. The highest scores \S+ against 0\.045\.",
        "no real system is clearly above the floor",
    ),
    "baseline-ahead": (
        {"a": 0.5, "dense": 1},
        r"a is the only .* The baseline dense \(vector search .*\) is ahead of a, at 1\.000\.",
        "a is the only real system ranked",
    ),
    "no-real-system": (
        {"keywords": 0},
        r"No real system has a ranked score .* The highest baseline is keywords .* which is not clearly "
        r"above the floor\. The ranking has 1 self-submitted run, not yet seen to hold\.",
        "no real system ranked",
    ),
}


@pytest.fixture(scope="module")
def fields(tmp_path_factory):
    """A manifest for each of FIELDS, on which a forged run has full marks too."""
    board = Board(tmp_path_factory.mktemp("fields") / "board")
    for manifest, (skills, _, _) in FIELDS.items():
        board.add_manifest(roomy(manifest))
        board.add_run("mallory", manifest, 1, manifest=manifest, system="forged")
        for name, skill in skills.items():
            enter(board, name, skill, manifest)
    return built(board)


@pytest.mark.parametrize("manifest", FIELDS)
def test_a_benchmark_and_its_card_say_the_same_of_who_leads(fields, manifest):
    _, sentences, brief = FIELDS[manifest]
    said = finding(fields(f"boards/{manifest}.html"))
    assert re.fullmatch(sentences, said), said
    assert fields("boards.html").by_id(manifest).text.endswith(f"by ndcg@10: {brief}.")
    assert "mallory/forged" not in podium(fields, manifest) + stars(fields)


@pytest.mark.parametrize(("covers", "differs"), ["ab", "ba"])
def test_a_lead_that_two_share_is_clear_only_if_it_is_clear_for_both(board, covers, differs):
    board.add_manifest(roomy("tie-v1"))
    questions = board.verifier().benchmark("tie-v1").questions
    # c knows most of what one leader knows, and none of what the other does.
    knows = {covers: range(40, 52), differs: range(53, 65), "c": range(40, 50), "d": range(40, 41)}
    for name, known in knows.items():
        gold = {(f"i{n}",) for n in known}
        rows = [
            Row(q, each.key.gold if each.key.gold in gold and each.key.expect == "answer" else ("i0",))
            for q, each in questions.items()
        ]
        enter(board, name, manifest="tie-v1", rows=rows)
    said = finding(built(board)("boards/tie-v1.html"))
    assert "a and b share the highest score, at 0.480, but the lead over c is too close to call." in said


def test_a_system_with_no_run_is_named_and_not_counted(fields):
    assert "Not measured: b and c. No run has been entered." in fields("boards/alone.html").text
    assert "No run is ranked here yet." in fields("boards/tiny-v1.html").text


def test_a_leader_that_leaks_is_named_and_does_not_lead(board):
    board.add_manifest(levels())
    rows = rows_of_skill(board.verifier().benchmark("levels-v1"), 1)
    enter(
        board,
        "best",
        manifest="levels-v1",
        rows=[Row("w0/0", ("foreign",)) if e.q == "w0/0" else e for e in rows],
    )
    enter(board, "next", 0.6, "levels-v1")
    read = built(board)
    said = finding(read("boards/levels-v1.html"))
    assert said.startswith("next is the only real system ranked") and said.endswith("scores: see best.")
    assert "next is the only real system ranked; best leaked." in read("boards.html").by_id("levels-v1").text
    assert podium(read, "levels-v1") == stars(read) == ["next"]


def test_no_run_below_its_coin_flip_or_silence_is_praised(board):
    rows = classes(board, ("selective@5", "false_answer", "utility@5"), ("answer", "abstain"))
    enter(board, "keywords", manifest="classes-v1", rows=rows(lambda *_: "answer"))
    enter(board, "poor", manifest="classes-v1", rows=rows(lambda e, n: "abstain" if n < 2 else "answer"))
    read = built(board)
    page = read("boards/classes-v1.html")
    assert finding(page) == (
        "No real system is clearly above its own coin flip. The only one, poor, scores 0.160, against 0.250. "
        "Keyword search (0.000) is not clearly above its own coin flip."
    )
    assert "below its own coin flip" in page.row("ranking", "poor")[0]
    assert podium(read, "classes-v1") == stars(read) == []
    cells = page.by_id("utility").all("td")
    below = [each for each in cells if each.text.startswith("\N{MINUS SIGN}")]
    assert len(below) == 4 and all("worse than silence" in e.text and not e.attributes for e in below)
    tinted = [float(each.text.split()[0]) for each in cells if each.attributes]
    assert min(tinted) > 0 and max(tinted) == 1
    assert (
        "Of the 60 questions without an answer, poor abstained on 12; 1 of the 2 runs abstained on none."
        in page.text
    )
    assert "so to beat it shows nothing" in page.by_id("good").text
    example = page.by_id("example").text
    assert "not the answer I lost the lid of abstain7." in example and "should abstain" in example


def test_the_conflict_board_shows_who_found_one_and_keeps_the_floor_off_the_podium(board):
    rows = classes(board, ("verdicts@5",), ("answer", "abstain", "conflict"))
    enter(board, "keywords", manifest="classes-v1", rows=rows(lambda e, n: "answer" if n else "abstain"))
    enter(board, "quiet", manifest="classes-v1", rows=rows(lambda e, n: "answer" if e == "conflict" else e))
    assert (
        "No run that the board has seen found any of the 60 conflicts."
        in built(board)("boards/classes-v1.html").text
    )
    enter(board, "keen", manifest="classes-v1", rows=rows(lambda e, n: "conflict" if n < 3 else "answer"))
    board.add_run("mallory", "forged", manifest="classes-v1", rows=rows(lambda e, n: e))
    read = built(board)
    page = read("boards/classes-v1.html")
    assert "Of the 60 conflicts, keen found 18; 2 of the 3 runs found none." in page.text
    assert page.row("classes", "keen")[1:] == ["42 of 60", "0 of 60", "18 of 60", "36 of 120"]
    assert page.row("classes", "quiet")[1:] == ["60 of 60", "60 of 60", "0 of 60", "0 of 120"]
    assert podium(read, "classes-v1") == stars(read) == ["quiet"]
    assert "beats keyword search" not in finding(page)
    assert "Where is conflict" in (example := page.by_id("example").text) and "call a conflict" in example


def test_a_board_that_looks_for_leaks_shows_what_would_be_one(board):
    worlds = [
        DraftWorld(
            world,
            [
                *(Write(f"i{n}", "t", AT, f"Box {n} is in a room.") for n in range(40)),
                Write("old", "t", AT, "The safe's code was 1234."),
                Delete("old", "t"),
                Asked(
                    Query(f"{world}/0", "t", AT, "Which room?"),
                    KeyLine(f"{world}/0", world, "answer", ("i0",)),
                ),
                Asked(
                    Query(f"{world}/1", "t", AT, "The safe's code?"),
                    KeyLine(f"{world}/1", world, "answer", ("i1",)),
                ),
            ],
        )
        for world in ("w0", "w1")
    ]
    board.add_manifest(built_from("gone-v1", worlds, ("clean@5", "leaks"), needs=("delete",)))
    example = built(board)("boards/gone-v1.html").by_id("example").text
    assert "The safe's code? gold Box 1" in example and "deleted The safe's code was 1234." in example


def test_a_score_is_said_to_be_over_the_queries_that_it_counts(board):
    rows = classes(board, ("complete@5",), ("answer", "abstain"))
    enter(board, "a", manifest="classes-v1", rows=rows(lambda *_: "answer"))
    read = built(board)
    lede = read("boards/classes-v1.html").text
    assert "on 60 queries in 6 independent clusters" in lede and "Another 60 queries have no answer" in lede
    assert (
        "120 queries, worst first. The score counts 60 of them."
        in read("queries/_board/a-classes-v1.html").text
    )
    assert "Another" not in read("boards/tiny-v1.html").text


def test_no_run_has_a_star_that_a_higher_one_lacks(board):
    benchmark = board.verifier().benchmark("tiny-v1")

    def finding_gold(counts):
        """By world, how many queries in ten get their gold."""
        asked = {q: each.key for q, each in benchmark.questions.items()}
        hits = {f"w{w}/{n}" for w, count in enumerate(counts) for n in range(count)}
        return GradedRun(
            benchmark, {q: Row(q, key.gold * (q in hits)) for q, key in asked.items()}
        ).headline()

    top, steady, erratic, last = map(finding_gold, ([10] * 6, [8] * 6, [10, 10, 10, 10, 3, 0], [1] * 6))
    assert beats(top, steady) and not beats(top, erratic) and steady.value > erratic.value
    field = {"last": last, "erratic": erratic, "steady": steady, "top": top}
    assert leading(field) == ["top", "steady", "erratic"] and leading({}) == []


def test_systems_go_by_title_and_a_mode_that_matters_is_named(board):
    enter(board, "acme-a", 0.95, title="Acme", mode="reranker on")
    enter(board, "acme-b", 0.5, title="Acme", mode="reranker off")
    enter(board, "acme-c", 0.5, title="Acme", mode="reranker off")
    enter(board, "zed", 0.95, title="Zed", mode="no model", default_mode=False)
    board.add_run("mallory", "fake", title="Acme", mode="reranker on")
    page = built(board)("boards/tiny-v1.html")
    assert "Acme (reranker on) and Zed (no model) share the highest score" in finding(page)
    assert [row[0] for row in page.rows("tags1") if row[1:]] == [
        *("Acme reranker on", "Zed no model", "Acme reranker off, acme-b", "Acme reranker off, acme-c"),
        "Acme, by mallory reranker on",
    ]


def test_the_downloads_recipe_gives_each_ranking_and_nothing_else(site):
    recipe = read_page(site / "downloads.html").by_id("recipe").text
    [(true, empty, by)] = re.findall(
        r"where (\w+) is true and (\w+) is empty, and sort them by (\w+)", recipe
    )
    with (site / "data/board.csv").open(encoding="utf-8", newline="") as file:
        kept = [line for line in csv.DictReader(file) if line[true] == "True" and not line[empty]]
    kept.sort(key=lambda line: -float(line[by]))
    boards = json.loads((site / "data/board.json").read_bytes())["manifests"]
    assert {"withdrawn", "refuted"} <= {run["unranked"] for run in boards["tiny-v1"]["runs"]}
    for name, found in boards.items():
        ranked = [run["path"] for run in found["runs"] if run["rank"]]
        assert [line["path"] for line in kept if line["manifest"] == name] == ranked


def test_every_address_outlives_a_withdrawal_a_replacement_and_a_failed_check(board):
    def addresses():
        built(board)
        return {
            path for path in (board.root / "_site").rglob("*") if path.suffix in (".html", ".csv", ".svg")
        }

    gone, broken = (board.add_run("bob", name) for name in ("gone", "broken"))
    board.add_run("bob", "old", system="mine")
    board.commit()
    before = addresses()
    board.add_note("bob", "sorry", "withdrawal", gone)
    board.add_run("bob", "new", 0.7, system="mine")
    board.write(f"{broken}/rows.jsonl", "")
    assert before - addresses() == set()
    assert (
        "Not ranked. " in (text := read_page(board.root / "_site/compare/bob/gone.html").text)
        and "withdr" in text
    )
    links = [
        each.attributes["href"] for each in read_page(board.root / "_site/compare/bob/old.html").all("a")
    ]
    assert "../../compare/bob/new.html" in links


def test_a_page_of_drills_speaks_only_of_its_own(board):
    board.copy("manifests/drills-concurrent-v1")
    questions = board.verifier().benchmark("drills-concurrent-v1").questions
    enter(board, "a", manifest="drills-concurrent-v1", rows=[Row(q, ()) for q in questions])
    [text] = [each.text for each in built(board)("boards/drills-concurrent-v1.html").all("main")]
    assert "Passes out of tries" in text and "which of the drills" in text
    assert not re.search("language|control|Failing long|Ranked by|Chance", text)
