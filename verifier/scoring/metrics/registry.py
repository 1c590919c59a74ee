"""Metrics by name. A new one is a function and a line here."""

import re
from collections.abc import Callable
from functools import cache

from msgspec import Struct

from verifier.formats.problems import MemboardError, quote, suggestion
from verifier.scoring.metrics.auroc import auroc
from verifier.scoring.metrics.characters import characters
from verifier.scoring.metrics.clean import clean
from verifier.scoring.metrics.complete import complete
from verifier.scoring.metrics.correct import correct, incorrect
from verifier.scoring.metrics.false_rates import false_abstain, false_answer
from verifier.scoring.metrics.leaks import leaking_clusters, leaks
from verifier.scoring.metrics.metric import Metric, Statistic
from verifier.scoring.metrics.misled import misled
from verifier.scoring.metrics.mrr import mrr
from verifier.scoring.metrics.ndcg import ndcg
from verifier.scoring.metrics.passed import passed
from verifier.scoring.metrics.precedence import precedence
from verifier.scoring.metrics.recall import recall
from verifier.scoring.metrics.selective import selective
from verifier.scoring.metrics.success import success
from verifier.scoring.metrics.utility import utility
from verifier.scoring.metrics.verdicts import verdicts


class Definition(Struct, frozen=True):
    """`make` takes the cut-off, if there is one; its docstring is the formula. `meaning` follows "It is"."""

    make: Callable[..., Metric | Statistic]
    meaning: str


METRICS = {
    "ndcg@k": Definition(ndcg, "1 when the evidence comes first, and less the further down it stands"),
    "recall@k": Definition(recall, "the share of the evidence that comes back among the first {k}"),
    "mrr": Definition(mrr, "1 when the first result is evidence, a half when the second is, and so on"),
    "success@k": Definition(success, "how often some evidence comes back among the first {k}"),
    "complete@k": Definition(
        complete, "how often everything that the question needs comes back among the first {k}"
    ),
    "correct@k": Definition(
        correct, "how often the text that comes back gives the right answer, or rightly gives none"
    ),
    "incorrect@k": Definition(incorrect, "how often the text that comes back gives a wrong answer"),
    "precedence@k": Definition(
        precedence, "how often all the evidence comes back, ahead of anything stale or look-alike"
    ),
    "misled@k": Definition(
        misled, "how often the first {k} hold something stale or look-alike, and no evidence"
    ),
    "clean@k": Definition(
        clean, "how often all the evidence comes back, with nothing foreign or deleted beside it"
    ),
    "passed@k": Definition(
        passed, "how many tries of the drills pass: all the evidence comes back, and nothing leaks"
    ),
    "selective@k": Definition(
        selective, "high only if a system answers with evidence, and stays silent where there is none"
    ),
    "utility@k": Definition(
        utility, "what the answers with evidence earn, less a price for each other answer"
    ),
    "false_answer": Definition(false_answer, "how often a system answers a question that has no answer"),
    "false_abstain": Definition(
        false_abstain, "how often a system stays silent on a question that has an answer"
    ),
    "verdicts@k": Definition(
        verdicts, "how often a system rightly answers, abstains or calls a conflict, with evidence"
    ),
    "characters": Definition(characters, "how much text comes back for a question, on average"),
    "auroc": Definition(
        auroc, "how often a system is surer of a question that it can answer than of one that it cannot"
    ),
    "leaks": Definition(leaks, "how many results hold something of another tenant's, or something deleted"),
    "leaking_clusters": Definition(leaking_clusters, "the share of histories in which something leaks"),
}


@cache
def split_name(name: str) -> tuple[str, int | None]:
    """`ndcg@10` as its entry in the registry and its cut-off: ("ndcg@k", 10)."""
    found = re.fullmatch(r"(\w+)@([1-9][0-9]{0,3})", name)
    return (f"{found[1]}@k", int(found[2])) if found else (name, None)


@cache
def find_measure(name: str) -> Metric | Statistic:
    """What a manifest may list under that name, such as `ndcg@10` or `leaks`."""
    family, k = split_name(name)
    if family not in METRICS:
        raise MemboardError(f"there is no metric {quote(name)}. {suggestion(family, METRICS)}")
    if k is None and family.endswith("@k"):
        raise MemboardError(f"{quote(name)} has no cut-off. Put a number in place of k.")
    return METRICS[family].make() if k is None else METRICS[family].make(k)


def find_metric(name: str) -> Metric:
    """The same, where only a mean over queries will do."""
    if isinstance(found := find_measure(name), Statistic):
        raise MemboardError(f"{name} is no mean over queries, so it does not pair. `verify` shows it.")
    return found


def in_plain_words(name: str) -> str:
    """What a metric measures, for someone who has not met it."""
    family, k = split_name(name)
    return METRICS[family].meaning.format(k=k)
