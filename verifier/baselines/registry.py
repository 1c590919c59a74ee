"""The baselines by name. Each is an adapter class, imported only when it is run."""

BASELINES = {
    "random": "verifier.baselines.trivial:Random",
    "recency": "verifier.baselines.trivial:Recency",
    "bm25": "verifier.baselines.bm25:Bm25",
    "bm25-verdicts": "verifier.baselines.bm25_verdicts:Bm25Verdicts",
    "dense": "verifier.baselines.dense:Dense",
    "hybrid": "verifier.baselines.hybrid:Hybrid",
    "rerank": "verifier.baselines.rerank:Rerank",
    "hierarchical": "verifier.baselines.hierarchical:Hierarchical",
    "temporal": "verifier.baselines.temporal:Temporal",
}
