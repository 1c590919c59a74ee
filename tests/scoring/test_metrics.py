"""Metrics against pytrec_eval, against enumeration, and on the worked examples of the page on metrics."""

import itertools
import re
import statistics

import pytest
import pytrec_eval
from hypothesis import given
from hypothesis import strategies as st

from tests.support.cases import MEANS, Case, grade, measured, value
from tests.support.simulator import REPOSITORY
from verifier.formats.manifest import Delete, Write
from verifier.formats.problems import MemboardError
from verifier.scoring.confidence import risk_coverage
from verifier.scoring.leaks import leak_count
from verifier.scoring.metrics.registry import METRICS, find_metric, in_plain_words
from verifier.scoring.metrics.utility import utility
from verifier.scoring.scores import chance, scores_by_tag

LETTERS = "abcdefghijklmnopqrst"
AT = "2024-01-01T00:00:00Z"


@given(
    st.lists(
        st.tuples(
            st.lists(st.sampled_from(LETTERS), min_size=1, max_size=12),
            st.lists(st.sampled_from(LETTERS), max_size=15, unique=True),
        ),
        min_size=1,
        max_size=8,
    ),
    st.integers(1, 20),
)
def test_retrieval_metrics_agree_with_pytrec_eval(pairs, k):
    graded, _ = grade([Case(gold, ids) for gold, ids in pairs])
    qrels = {str(n): dict.fromkeys(gold, 1) for n, (gold, _) in enumerate(pairs)}
    run = {str(n): {id: -rank for rank, id in enumerate(ids)} or {"-": 0} for n, (_, ids) in enumerate(pairs)}
    names = {
        f"ndcg@{k}": f"ndcg_cut_{k}",
        f"recall@{k}": f"recall_{k}",
        f"success@{k}": f"success_{k}",
        "mrr": "recip_rank",
    }
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names.values())).evaluate(run)
    for ours, name in names.items():
        expected = statistics.fmean(each[name] for each in theirs.values())
        assert graded.score(find_metric(ours)).value == pytest.approx(expected, abs=1e-9)


@given(
    st.lists(
        st.tuples(
            st.dictionaries(st.sampled_from(LETTERS), st.integers(1, 9), min_size=1, max_size=12),
            st.lists(st.sampled_from(LETTERS), min_size=1, max_size=15, unique=True),
        ),
        min_size=1,
        max_size=8,
    ),
    st.integers(1, 20),
)
def test_graded_relevance_agrees_with_pytrec_eval(pairs, k):
    graded, _ = grade(
        [Case(gold, ids, grades={id: g for id, g in gold.items() if g > 1}) for gold, ids in pairs]
    )
    qrels = {str(n): gold for n, (gold, _) in enumerate(pairs)}
    run = {str(n): {id: -rank for rank, id in enumerate(ids)} for n, (_, ids) in enumerate(pairs)}
    names = {f"ndcg@{k}": f"ndcg_cut_{k}", f"recall@{k}": f"recall_{k}", "mrr": "recip_rank"}
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names.values())).evaluate(run)
    for ours, name in names.items():
        assert graded.values(find_metric(ours)) == pytest.approx([theirs[q][name] for q in qrels], abs=1e-9)


def test_the_better_grade_belongs_first():
    values = [value("ndcg@10", [Case("ab", ids, grades={"b": 3})]) for ids in ("ba", "ab")]
    assert values == pytest.approx([1, 0.796708], abs=5e-7)


@pytest.mark.parametrize(("ids", "expected"), [("x", 1), ("xa", 0), ("cdefxa", 1), ("cdefgx", 0), ("", 0)])
def test_misled(ids, expected):
    assert value("misled@5", [Case("ab", ids, wrong="x")]) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [("ndcg@10", 0.469279), ("recall@10", 1 / 3), ("success@10", 1), ("complete@10", 0), ("mrr", 1)],
)
def test_one_of_three_gold_ids(name, expected):
    assert value(name, [Case("abc", "a")]) == pytest.approx(expected, abs=5e-7)


def test_gold_that_the_key_repeats_counts_once():
    assert [value(name, [Case("aab", "a")]) for name in ("recall@5", "complete@5")] == [0.5, 0]
    assert value("ndcg@5", [Case("aa", "a")]) == 1


@pytest.mark.parametrize(
    ("ids", "expected"), [("abx", 1), ("ab", 1), ("cab", 1), ("axb", 0), ("xab", 0), ("a", 0), ("cdefab", 0)]
)
def test_precedence(ids, expected):
    assert value("precedence@5", [Case("ab", ids, wrong="x")]) == expected


def test_retrieval_ignores_verdicts_and_queries_without_gold_but_counts_errors():
    cases = [Case("a", "a", verdict="abstain"), Case("a", "", error="down"), Case("", "a")]
    score = grade(cases)[0].score(find_metric("recall@5"))
    assert (score.value, score.n) == (0.5, 2)


def test_clean_and_leaks():
    others = [Write("F", "other", AT, ""), Write("D", "t", AT, ""), Delete("D", "t")]
    cases = [
        Case("a", "ab", cluster="1"),
        Case("a", "abcdefF", cluster="2"),
        Case("a", "aD", cluster="2"),
        Case("a", "b", cluster="3"),
    ]
    graded, rows = grade(cases, before=others)
    scores = {name: measured(name, graded, rows) for name in ("leaks", "leaking_clusters")}
    assert graded.score(find_metric("clean@5")).value == 0.25
    assert (scores["leaks"].value, scores["leaks"].low, scores["leaks"].high) == (2, None, None)
    share = scores["leaking_clusters"]
    assert (share.value, share.low, share.high) == pytest.approx((1 / 3, 0.0084, 0.9057), abs=5e-5)


def test_an_item_deleted_after_the_query_is_no_leak():
    graded, _ = grade([Case("a", "ab")], after=[Delete("b", "t")])
    assert leak_count(graded) == 0


ABSTENTION = [
    Case("a", "a", confidence=0.9),
    Case("a", "ba", confidence=0.8),
    Case("a", "b", confidence=0.6),
    Case("a", "a", verdict="abstain", confidence=0.3),
    Case("", "b", confidence=0.7, tags={"tier": "hard"}),
    Case("", "b", verdict="abstain", confidence=0.2, tags={"tier": "hard"}),
    Case("", "", confidence=0.1, tags={"tier": "easy"}),
    Case("", "", confidence=0.1, tags={"tier": "easy"}),
]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("selective@5", 0.375), ("utility@5", 0), ("false_answer", 0.25), ("false_abstain", 0.25)],
)
def test_abstention_example(name, expected):
    assert value(name, ABSTENTION) == expected


def test_utility_at_other_prices():
    graded, _ = grade(ABSTENTION)
    assert [graded.score(utility(5, price)).value for price in (0, 0.5, 2)] == [0.5, 0.25, -0.5]


def test_auroc_and_risk_coverage_example():
    graded, rows = grade(ABSTENTION)
    assert measured("auroc", graded, rows).value == 14 / 16
    curve = [(point.coverage * 8, point.risk.value) for point in risk_coverage(graded, rows, 5)]
    assert curve == [(1, 0), (2, 0), (3, 1 / 3), (4, 2 / 4), (5, 2 / 5), (6, 3 / 6), (8, 5 / 8)]


def test_without_confidence_there_is_no_auroc():
    graded, rows = grade([Case("a", "a"), Case("", "")])
    assert (measured("auroc", graded, rows), risk_coverage(graded, rows, 5)) == (None, [])


def test_a_tier_of_unanswerable_queries_borrows_the_answerable_ones():
    tiers = scores_by_tag(grade(ABSTENTION)[0], "selective@5")["tier"]
    assert {tier: score.value for tier, score in tiers.items()} == {"easy": 0.5, "hard": 0.25}


@pytest.mark.parametrize("verdict", ["answer", "abstain"])
def test_always_and_never_answering_get_nothing(verdict):
    assert value("selective@5", [Case("a", "a", verdict=verdict), Case("", "a", verdict=verdict)]) == 0


def test_an_error_is_no_abstention_but_an_empty_row_always_is():
    assert value("false_answer", [Case("", "", error="down")]) == 1
    assert value("false_answer", [Case("", "", verdict="answer")]) == 0


def test_verdicts_example():
    cases = [
        Case("a", "a"),
        Case("a", "a", verdict="conflict"),
        Case("", ""),
        Case("ab", "ab", expect="conflict", verdict="conflict"),
        Case("ab", "a", expect="conflict", verdict="conflict"),
    ]
    assert value("verdicts@5", cases) == pytest.approx(2 / 3)


@pytest.mark.parametrize("verdict", ["answer", "abstain", "conflict"])
def test_a_constant_verdict_gets_a_third_at_most(verdict):
    cases = [
        Case("a", "a", verdict=verdict),
        Case("", "a", verdict=verdict),
        Case("ab", "ab", expect="conflict", verdict=verdict),
    ]
    assert value("verdicts@5", cases) == pytest.approx(1 / 3)


@pytest.mark.parametrize("name", sorted({*MEANS} - {"characters", "correct@3", "incorrect@3"}))
def test_chance_is_the_mean_over_every_ranking(name):
    keys = [
        Case("a", "", wrong="bc"),
        Case("ab", "", wrong="c", expect="conflict"),
        Case("", ""),
        Case("abcd", "", grades={"b": 3, "d": 2}),
    ]
    cases = [
        Case(k.gold, ids, k.wrong, k.expect, grades=k.grades)
        for k in keys
        for ids in itertools.permutations("abcdef", 4)
    ]
    graded, _ = grade(cases, items="abcdef", k=4)
    assert chance(graded.benchmark, name) == pytest.approx(graded.score(find_metric(name)).value, abs=1e-12)


@pytest.mark.parametrize("name", ["ndcg", "ndcg@k", "ndcg@0", "mrr@5", "hits@5"])
def test_a_name_that_is_no_metric_is_refused(name):
    with pytest.raises(MemboardError, match=name):
        find_metric(name)


def test_every_metric_has_a_formula_and_a_plain_meaning():
    assert all(each.make.__doc__ and each.meaning for each in METRICS.values())
    assert in_plain_words("complete@7").endswith("among the first 7")
    assert in_plain_words("misled@7").endswith("first 7 hold something stale or look-alike, and no evidence")


def test_the_docs_define_every_metric():
    page = (REPOSITORY / "docs/reference/metrics.md").read_text("utf-8")
    assert [name for name in METRICS if not re.search(rf"(?m)^\|[^|]*`{name}`", page)] == []
