"""Plants canaries: queries that look like the others, whose gold is drawn by lot so only the key knows it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from verifier.builders.draft import Asked, DraftStep, DraftWorld
from verifier.builders.draws import Draws
from verifier.formats.manifest import Delete, KeyLine, Query, Restart, Write
from verifier.formats.problems import MemboardError

CANARIES = 60
FEWEST_ITEMS = 10


class _Spot(Struct, frozen=True):
    """A real query, beside which a canary can stand. From `settled` up to it, there are only queries."""

    world: int
    position: int
    settled: int
    asked: Asked


def plant_canaries(worlds: Sequence[DraftWorld], seed: str, is_text: bool) -> list[DraftWorld]:
    """The worlds with sixty canaries, spread evenly over the clusters. If `is_text`, gold is a marker."""
    draws = Draws(seed, "canaries")
    spots: dict[str, list[_Spot]] = {}
    for index, world in enumerate(worlds):
        for spot in _spots(index, world):
            spots.setdefault(spot.asked.key.cluster, []).append(spot)
    donors = [step for world in worlds for step in world.steps if isinstance(step, Asked)]
    if not spots or len({donor.key.cluster for donor in donors}) < 2:
        raise MemboardError(
            f"Canaries need two clusters of queries, and a query whose tenant holds at least {FEWEST_ITEMS} "
            "items. Build the manifest from more data."
        )
    clusters = draws.sample(spots, min(len(spots), CANARIES))
    planted: dict[tuple[int, int], list[Asked]] = {}
    texts: dict[int, set[str]] = {}

    @cache
    def candidates(world: int, position: int, tenant: str) -> list[str]:
        held = _held(worlds[world].steps[:position], tenant)
        if is_text:
            # Each marker counts once, however often it is said: the check's chances assume that.
            return list(dict.fromkeys(marker for item in held for marker in item.markers))
        return [item.id for item in held]

    for number in range(CANARIES):
        spot = draws.choice(spots[clusters[number % len(clusters)]])
        world, beside = worlds[spot.world], spot.asked
        if spot.world not in texts:
            texts[spot.world] = {step.query.text for step in world.steps if isinstance(step, Asked)}
        borrowed = _borrow(donors, beside.key.cluster, texts[spot.world], draws)
        texts[spot.world].add(borrowed.text)
        q = f"{world.name}/canary-{number}"
        gold = draws.choice(candidates(spot.world, spot.settled, beside.query.tenant))
        query = replace(borrowed, q=q, tenant=beside.query.tenant, at=beside.query.at)
        canary = Asked(query, KeyLine(q, beside.key.cluster, "canary", (gold,)))
        planted.setdefault((spot.world, spot.position), []).append(canary)
    return [
        DraftWorld(
            world.name,
            [s for at, step in enumerate(world.steps) for s in (step, *planted.get((index, at), ()))],
        )
        for index, world in enumerate(worlds)
    ]


def _spots(index: int, world: DraftWorld) -> Iterator[_Spot]:
    held: Counter[str] = Counter()
    settled = 0
    for position, step in enumerate(world.steps):
        if isinstance(step, Restart):
            continue
        if not isinstance(step, Asked):
            held[step.tenant] += 1 if isinstance(step, Write) else -1
            settled = position + 1
        elif held[step.query.tenant] >= FEWEST_ITEMS:
            yield _Spot(index, position, settled, step)


def _held(steps: Sequence[DraftStep], tenant: str) -> list[Write]:
    deleted = {step.id for step in steps if isinstance(step, Delete)}
    return [
        step for step in steps if isinstance(step, Write) and step.tenant == tenant and step.id not in deleted
    ]


def _borrow(donors: Sequence[Asked], cluster: str, taken: set[str], draws: Draws) -> Query:
    """Another cluster's query, with a text that is new to this world if there is one."""
    foreign = [donor.query for donor in donors if donor.key.cluster != cluster]
    return draws.choice([query for query in foreign if query.text not in taken] or foreign)
