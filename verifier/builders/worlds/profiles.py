"""What the generated manifests have in common: their depth, licence and sets of metrics."""

from verifier.builders.draft import Profile
from verifier.formats.fields import Capability

WORLDS = 30
PRECEDENCE = ("precedence@5", "complete@5", "ndcg@10", "recall@5", "mrr")
CLEAN = ("clean@5", "leaks", "leaking_clusters", "complete@5", "ndcg@10")
SELECTIVE = ("selective@5", "utility@5", "false_answer", "false_abstain", "success@5")
VERDICTS = ("verdicts@5", "complete@5", "false_answer", "false_abstain")


def profile(title: str, axis: str, metrics: tuple[str, ...], *needs: Capability) -> Profile:
    """A generated manifest's profile."""
    return Profile(title=title, axis=axis, k=10, metrics=metrics, needs=needs, licence="MIT")
