"""Graphiti with its defaults, on Kuzu: a file a tenant, an episode an item."""

import os
import re
import shutil
from datetime import datetime
from hashlib import sha256
from importlib.metadata import version
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

from graphiti_core import Graphiti
from graphiti_core.driver.kuzu_driver import KuzuDriver
from graphiti_core.edges import EntityEdge
from graphiti_core.embedder.openai import OpenAIEmbedder, OpenAIEmbedderConfig
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.llm_client import LLMConfig, OpenAIClient
from graphiti_core.nodes import EpisodeType, EpisodicNode
from graphiti_core.search.search_config_recipes import EDGE_HYBRID_SEARCH_RRF
from graphiti_core.search.search_filters import ComparisonOperator, DateFilter, SearchFilters
from graphiti_core.utils.bulk_utils import RawEpisode

Message = dict[str, Any]
STORES = Path(os.environ["MEMBOARD_HOME"]) / "stores"
FIXED = {"mode": "default (add_episode_bulk, hybrid search over facts)", "store": "Kuzu, on disk"}
# The default floor is 0.6. Neo4j and FalkorDB apply it to (1 + cosine) / 2, and Kuzu to the cosine itself.
MIN_COSINE = 0.2
# Each open database reserves 8 TB of address space, and a process has room for about fifteen.
MOST_OPEN = 8
# After a crash Kuzu replays its log into the graph, but not into the full-text indexes.
CHECKPOINT = "CHECKPOINT"
UNDATED = [DateFilter(comparison_operator=ComparisonOperator.is_null)]


def compared(operator: str, date: datetime) -> list[DateFilter]:
    return [DateFilter(date=date, comparison_operator=ComparisonOperator(operator))]


def episode(item: Message) -> RawEpisode:
    return RawEpisode(
        name=item["id"],
        content=f"{item.get('role', 'user')}: {item['text']}",
        source=EpisodeType.message,
        source_description=f"session {item['session']}" if "session" in item else "message",
        reference_time=datetime.fromisoformat(item["at"]),
    )


def passage(edge: EntityEdge, sources: list[EpisodicNode]) -> str:
    """A fact with the day from which it holds, or else the day on which it was first said."""
    start = edge.valid_at or min((each.valid_at for each in sources), default=edge.reference_time)
    end = f" (until {edge.invalid_at.date()})" if edge.invalid_at else ""
    return f"{start.date()} {edge.fact}{end}"


class GraphitiMemory:
    def __init__(self) -> None:
        model, embedding = os.environ["MEMBOARD_LLM_MODEL"], os.environ["MEMBOARD_EMBEDDING_MODEL"]
        self.llm = OpenAIClient(LLMConfig(model=model, small_model=model))
        self.embedder = OpenAIEmbedder(OpenAIEmbedderConfig(embedding_model=embedding))
        self.graphs: dict[str, Graphiti] = {}

    def describe(self, config: Message) -> Message:
        self.min_cosine = config.get("sim_min_score", MIN_COSINE)
        settings = FIXED | {"sim_min_score": self.min_cosine}
        if settings | config != settings:
            raise ValueError("The only setting is sim_min_score.")
        return {
            "name": "graphiti",
            "version": version("graphiti-core"),
            "url": "https://github.com/getzep/graphiti",
            "licence": "Apache-2.0",
            "description": "A language model turns each message into entities and dated facts. The graph is "
            "in Kuzu, which Graphiti has deprecated. The adapter is the board's, not that of its makers.",
            "capabilities": {
                "tenants": "adapter",
                "delete": "native",
                "as_of": "native",
                "known_as_of": "adapter",
                "abstain": "unsupported",
                "conflict": "unsupported",
                "persist": "adapter",
                "concurrent": "unsupported",
            },
            "cites": "item",
            "config": settings,
        }

    def reset(self, namespace: str) -> None:
        self.close()
        shutil.rmtree(STORES, ignore_errors=True)
        (STORES / namespace).mkdir(parents=True)
        self.reopen(namespace)

    def reopen(self, namespace: str) -> None:
        self.folder = STORES / namespace

    async def write(self, items: list[Message]) -> None:
        for tenant, group in groupby(items, itemgetter("tenant")):
            graph = await self._graph(tenant)
            await graph.add_episode_bulk([episode(item) for item in group])
            await graph.driver.execute_query(CHECKPOINT)

    async def delete(self, id: str, tenant: str) -> None:
        graph = await self._graph(tenant)
        named, _, _ = await graph.driver.execute_query(
            "MATCH (e:Episodic {name: $name}) RETURN e.uuid AS uuid", name=id
        )
        for each in named:
            await graph.remove_episode(each["uuid"])
        await graph.driver.execute_query(CHECKPOINT)

    async def search(
        self,
        tenant: str,
        at: str,
        text: str,
        k: int,
        as_of: str | None = None,
        known_as_of: str | None = None,
    ) -> Message:
        graph = await self._graph(tenant)
        # The recipe that `search` uses. Only `search_` also gives the scores.
        recipe = EDGE_HYBRID_SEARCH_RRF.model_copy(update={"limit": k}, deep=True)
        recipe.edge_config.sim_min_score = self.min_cosine
        # Kuzu reads these two as wildcards. For its other stores Graphiti takes care of them itself.
        words = re.sub(r"[?*]", " ", text)
        filters = await self._filters(graph, as_of, known_as_of)
        found = await graph.search_(words, recipe, search_filter=filters)
        uuids = list(dict.fromkeys(uuid for edge in found.edges for uuid in edge.episodes))
        stored = await EpisodicNode.get_by_uuids(graph.driver, uuids) if uuids else []
        episodes = {each.uuid: each for each in stored}
        return {
            "ids": [episodes[uuid].name for uuid in uuids if uuid in episodes][:k],
            "text": [
                passage(edge, [episodes[uuid] for uuid in edge.episodes if uuid in episodes])
                for edge in found.edges
            ],
            "confidence": round(max(found.edge_reranker_scores, default=0), 4),
        }

    def close(self) -> None:
        for tenant in list(self.graphs):
            self._close(tenant)

    async def _filters(self, graph: Graphiti, as_of: str | None, known_as_of: str | None) -> SearchFilters:
        filters = SearchFilters()
        if known_as_of:
            # Graphiti dates what it learns by the clock. The bound is when the first later item came in.
            later, _, _ = await graph.driver.execute_query(
                "MATCH (e:Episodic) WHERE e.valid_at > $bound RETURN min(e.created_at) AS first",
                bound=datetime.fromisoformat(known_as_of),
            )
            if later and later[0]["first"]:
                filters.created_at = [compared("<", later[0]["first"])]
        if as_of:
            filters.valid_at = [compared("<=", datetime.fromisoformat(as_of)), UNDATED]
        # A fact's end may have been learnt after `known_as_of`.
        if as_of and not known_as_of:
            filters.invalid_at = [compared(">", datetime.fromisoformat(as_of)), UNDATED]
        return filters

    async def _graph(self, tenant: str) -> Graphiti:
        """A database for each tenant, because `group_id` fails on the Kuzu driver."""
        if tenant not in self.graphs:
            if len(self.graphs) == MOST_OPEN:
                self._close(next(iter(self.graphs)))
            path = self.folder / sha256(tenant.encode()).hexdigest()
            is_new = not path.exists()
            driver = KuzuDriver(str(path))
            # The driver leaves out the full-text indexes that Graphiti's search needs.
            for statement in [*get_fulltext_indices(driver.provider), CHECKPOINT] if is_new else ():
                await driver.execute_query(statement)
            self.graphs[tenant] = Graphiti(graph_driver=driver, llm_client=self.llm, embedder=self.embedder)
        return self.graphs[tenant]

    def _close(self, tenant: str) -> None:
        """The driver's own `close` does nothing."""
        driver = self.graphs.pop(tenant).driver
        driver.client.close()
        driver.db.close()
