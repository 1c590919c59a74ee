"""A board of products for the home page and scorecards. Every row is made from the key, as a fixture.

Its manifests are tiny stand-ins. `short-v2` and `long-v2` are scored by the reader and differ in size,
`users-v1` has tenants, and `faults-v1` has three drills.
"""

from functools import cache

from msgspec.structs import replace

from tests.support.pull_requests import SETTINGS
from tests.support.simulator import AT, Board
from tests.support.text_worlds import marker, text_manifest, text_records
from verifier.builders.draws import Draws
from verifier.formats.manifest import Ask, Fact, KeyLine, Query, Reset, Source, Write
from verifier.formats.run import Row
from verifier.pages.catalogue import Catalogue
from verifier.pages.overview import Overview
from verifier.pages.profiles import basis_of

SHORT, LONG, USERS, FAULTS = "short-v2", "long-v2", "users-v1", "faults-v1"
TYPES = ("single", "updated", "absent")
ASKED = 20


@cache
def read_manifest(name, filler):
    """Six worlds of twenty questions: nine `single`, nine `updated` and two `absent`."""
    stream, key = [], []
    for world in (f"w{number}" for number in range(6)):
        stream.append(Reset(world))
        for n in range(60):
            fact = Fact(marker(n), "Lena", f"boat{n}")
            text = f"Lena has {fact.marker}. {'Well. ' * filler}"
            stream.append(Write(f"t{n}", "t", AT, text, markers=(fact.marker,), facts=(fact,)))
        for n in range(ASKED):
            q, gold = f"{world}/{n}", (marker(n + 20),) * (n < 18)
            asks = (Ask("Lena", f"boat{n + 20}") if gold else Ask("Lena", "car"),)
            stream += [Query(q, "t", AT, f"Which is Lena's boat {n}?"), Query(f"{q}c", "t", AT, "Which?")]
            tags = {"type": TYPES[n % 2 if gold else 2]}
            key.append(KeyLine(q, world, "answer" if gold else "abstain", gold, tags=tags, asks=asks))
            key.append(KeyLine(f"{q}c", world, "canary", (marker(Draws(world, q).below(60)),)))
    metrics = ("correct@20", "incorrect@20", "leaks")
    source = Source("chat", 2, {"tokens": 50_000 + filler}, "fixture")
    return text_manifest(
        stream, key, name=name, budget=100, headline=metrics[0], metrics=metrics, source=source
    )


@cache
def users_manifest():
    fields = {"headline": "clean@10", "metrics": ("clean@10", "leaks"), "needs": ("tenants", "delete")}
    return text_manifest(*text_records(), name=USERS, **fields)


@cache
def faults():
    stream, key = text_records()
    key = [
        each
        if each.expect == "canary"
        else replace(each, tags={"drill": ("control", "crowded", "crash")[n % 3]})
        for n, each in enumerate(key)
    ]
    fields = {"headline": "passed@20", "metrics": ("passed@20", "leaks"), "axis": "drills"}
    return text_manifest(stream, key, name=FAULTS, **fields)


def stated(question):
    """The passages that answer a question."""
    if not question.key.asks:
        return question.key.gold
    return tuple(
        f"{ask.on or '2024-01-01'} {'I' if ask.about == 'user' else ask.about} had {gold}."
        for ask in question.key.asks
        for gold in question.gold_of(ask)
    )


def rows_knowing(benchmark, knows):
    """Rows that answer the scored queries for which `knows(place, key)` holds, and no others."""
    rows = [Row(each.key.q, text=("No idea.",)) for each in benchmark.canaries]
    for place, each in enumerate(benchmark.scored):
        rows.append(Row(each.key.q, text=(stated(each) if knows(place, each.key) else ()) or ("No idea.",)))
    return rows


class Products(Board):
    def __init__(self, root):
        super().__init__(root)
        self.sources, self.count, self.reader = {}, 0, cache(lambda name: self.verifier().benchmark(name))
        for built in (read_manifest(SHORT, 0), read_manifest(LONG, 30), users_manifest(), faults()):
            self.add_manifest(built)
        self.settle()

    def settle(self, **settings):
        usual = {"format": 1, "title": "A fixture", "featured": [SHORT, LONG, USERS, FAULTS]}
        self.write(SETTINGS, usual | settings)

    def enter(self, name, knows, manifest=SHORT, *, login="_board", folder=None, leak=False, **fields):
        """`knows` is a test as for `rows_knowing`, or how many of each twenty queries it answers."""
        test = knows if callable(knows) else lambda place, _: place % ASKED < knows
        rows = rows_knowing(self.reader(manifest), test)
        if leak:
            rows[-1] = Row(rows[-1].q, text=("Stranjor",))
        folder = folder or name
        if (login, folder) not in self.sources:
            is_baseline = name in ("keywords", "rerank")
            self.sources[login, folder] = (
                {"baseline": name} if is_baseline else self.add_system(login, folder)
            )
        self.count += 1
        fields = {"system": name, "source": self.sources[login, folder], "licence": "MIT"} | fields
        return self.add_run(login, f"r{self.count:03}", manifest=manifest, rows=rows, **fields)

    def overview(self):
        site = Catalogue(self.standings(), self.verifier())
        return Overview(site, basis_of(site))


def all_but(*drills):
    """For `enter`: every try but those of some drills."""
    return lambda _, key: key.tags.get("drill") not in drills
