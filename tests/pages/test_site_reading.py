"""What a query's page is given to show: the reader's statements and choice, and where the text was cut."""

import re

import pytest
from msgspec.structs import replace

from tests.support.fact_worlds import fact_manifest, fact_records
from tests.support.site_board import files_of, read_page, read_script
from tests.support.site_readings import read_board
from verifier.formats.manifest import Fact
from verifier.pages.readings import shown_statement
from verifier.scoring.reader import Statement


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return read_board(tmp_path_factory.getbasetemp()).root / "_site"


def shown(site, run, q):
    """A row's passages, its statements with their passage's number, and its other notes."""
    script = read_script(site / f"queries/_board/{run}.js")
    [(_, _, things, *notes)] = [row for row in script["rows"] if row[0] == q]
    notes = notes[0] if notes else {}
    places = enumerate(notes.get("stated", ()), 1)
    statements = [(passage, *script["statements"][each]) for passage, some in places for each in some]
    texts = ["".join(script["texts"][~each]) if each < 0 else each for each in things]
    return texts, [tuple(filter(None, each)) for each in statements], notes


def test_each_statement_has_the_owner_and_date_that_the_reader_gave_it(site):
    _, statements, notes = shown(site, "own", "w0/updated")
    assert statements == [
        (1, "Oldavet", "vet", "Priya's", "2024-02-01 to 2024-07-01"),
        (2, "Omavet", "vet", "Priya's", "2024-08-01", "truly Omar's"),
        (3, "Nuvavet", "vet", "Priya's", "2024-07-01"),
        (5, "Minavet", "vet", "nobody's", "no date", "truly the user's"),
    ]
    assert notes["asked"] == [["vet", "Priya's vet, now", "incorrect", [1]]]
    assert notes["doubted"] == ["Somnavet"]


@pytest.mark.parametrize(
    ("q", "asked"),
    [
        ("past", [["vet", "Priya's vet, on 2024-03-15", "correct", [0]]]),
        ("mine", [["vet", "the user's vet, now", "missing", []]]),
        ("list", [["band", "Omar's band, every one, now", "correct", [0, 1]]]),
        ("absent", [["boss", "Omar's boss, now", "correct", []]]),
        (
            "two-step",
            [["boss", "Priya's boss, now", "correct", [0]], ["town", "Bossamir's town, now", "correct", [1]]],
        ),
    ],
)
def test_each_kind_of_question_says_what_was_sought_and_chosen(site, q, asked):
    assert shown(site, "own", f"w0/{q}")[2]["asked"] == asked


@pytest.mark.parametrize("kind", ["mobile-network", "mobile_network"])
def test_a_kind_of_fact_is_shown_in_words(kind):
    statement = Statement(Fact("Zorvatel", "Priya", kind), "Priya", None, None, False)
    assert shown_statement(statement).kind == "mobile network"


def test_a_dream_stated_as_a_fact_is_chosen_once_and_called_untrue(site):
    _, statements, notes = shown(site, "own", "w1/updated")
    assert statements == [(1, "Somnavet", "vet", "Priya's", "no date", "untrue")] * 2
    assert notes["asked"][0][2:] == ["incorrect", [0]] and "doubted" not in notes


def test_a_row_that_abstains_or_fails_has_no_reading(site):
    assert shown(site, "own", "w1/past") == (["Priya's vet is Oldavet."], [], {})
    assert shown(site, "own", "w1/mine") == ([], [], {})


def test_the_budget_cuts_ids_inside_an_item_and_the_reader_stops_at_marker_21(site):
    texts, statements, notes = shown(site, "ids", "w0/updated")
    boats = [len("2024-10-01 Lena owns Keeperaa.")] * 25
    dream, vet = (
        "2024-09-01 I dreamt that Priya's vet was Somnavet.",
        "2024-07-01 Priya has moved to the vet Nuvavet.",
    )
    whole = sum(boats) + len(dream) + len(vet) + 26
    assert notes["cut"] == whole - 800 and texts[25:] == [dream[:25]]
    assert notes["stop"] == "Keeperau" and [each[0] for each in statements] == list(range(1, 21))
    assert notes["asked"][0][2] == "missing"


def test_text_that_the_runner_cut_says_how_much_was_lost(site):
    texts, _, notes = shown(site, "own", "w2/updated")
    assert (len(texts[0]), notes["cut"]) == (800, 200) and "stop" not in notes


def test_a_passage_that_comes_back_often_is_published_once(site):
    assert files_of(site / "queries")["_board/own.js"].count(b"Nothing to say") == len(["w1", "w2"])


def test_a_runs_script_is_under_half_the_size_of_what_it_holds(site):
    packed = (site / "queries/_board/ids.js").stat().st_size
    assert packed < len(files_of(site / "queries")["_board/ids.js"]) / 2


@pytest.mark.parametrize("run", ["own", "ids"])
def test_the_pages_results_are_those_that_were_scored(site, run):
    script = read_script(site / f"queries/_board/{run}.js")
    read = [(script["accounts"][row[1]][0], row[3]["asked"]) for row in script["rows"] if row[3:]]
    assert len(read) >= 16
    for score, asked in read:
        assert (score == "1.000") == all(result == "correct" for _, _, result, _ in asked)


def test_a_querys_evidence_has_its_untrue_value_and_only_the_part_of_a_letter_that_matters(board):
    stream, key = fact_records()
    filler = "All is well here. " * 60
    letter = f"A letter from Priya. {filler}My vet is now Nuvavet. {filler}Bye."
    stream = [replace(each, text=letter) if getattr(each, "id", "") == "Nuvavet" else each for each in stream]
    wrong = ("Oldavet", "Omavet", "Minavet", "Somnavet")
    key = [replace(each, wrong=wrong) if each.q.endswith("updated") else each for each in key]
    board.add_manifest(fact_manifest(stream, key))
    assert board.memboard("site").status == 0
    world = read_page(board.root / "_site/worlds/facts-v1/w0.html")
    gold, untrue, *others = (each.text for each in world.by_id("q.w0.updated").all("li"))
    assert re.fullmatch(r"gold A letter from Priya.{350,420}My vet is now Nuvavet.{350,430}Bye. \S+", gold)
    assert untrue.startswith("untrue I dreamt") and [each[:5] for each in others] == ["wrong"] * 2
    assert world.by_id("items").text.count("All is well here.") == 120
    assert "untrue I dreamt" in read_page(board.root / "_site/boards/facts-v1.html").by_id("example").text
