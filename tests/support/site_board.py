"""A throwaway board with an entry in every state, and a reader for its site. All of it is a fixture."""

import json
import re
import zlib
from base64 import b64decode
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from msgspec.structs import replace

from tests.support.challenge_records import add_challenge
from tests.support.simulator import AT, Board, built_from, rows_of_skill, tiny
from tests.support.text_worlds import marker, tiny_text
from verifier.builders.draft import Asked, DraftWorld
from verifier.formats.manifest import InputFile, KeyLine, Query, Retired, Write
from verifier.formats.run import Row

MARKUP = "</title></svg>]]>\"'><img src=x onerror=alert(1)><script>alert(1)</script>"
FORMULA = "=1+1;@SUM(1)"
URL = "https://board.example/sub"
BM25 = {"source": {"baseline": "bm25"}}
REAL = {
    "capabilities": {"abstain": "unsupported", "tenants": "adapter"},
    "description": "A fixture that stands for RE-call.",
    "licence": "PolyForm-Noncommercial-1.0.0",
}


def levels():
    """Two tenants a world, and a tag whose values are numbers. Some of its own text is markup."""
    worlds = []
    for world in (f"w{number}" for number in range(6)):
        writes = [Write(f"i{n}", "t", AT, f"The {world}box{n} is in room {n % 7}.") for n in range(39)]
        others = [Write(MARKUP, "t", AT, MARKUP), Write("foreign", "u", AT, "Another tenant's.")]
        asked = [
            Asked(
                Query(f"{world}/{n}", "t", AT, f"Where is the {world}box{n}?"),
                KeyLine(f"{world}/{n}", world, "answer", (f"i{n}",), ("i30",), {"noise": str(5 ** (n % 3))}),
            )
            for n in range(12)
        ]
        worlds.append(DraftWorld(world, [*writes, *others, *asked]))
    return built_from("levels-v1", worlds, ("clean@5", "leaks", "leaking_clusters"), needs=("tenants",))


def roomy(name, queries=25):
    """Six worlds whose gold is neither the oldest nor the newest of 100 items, so that the floor is low."""
    worlds = []
    for world in (f"w{number}" for number in range(6)):
        writes = [Write(f"i{n}", "t", AT, f"The {world}box{n:02} is in a room.") for n in range(100)]
        asked = [
            Asked(
                Query(f"{world}/{n}", "t", AT, f"Where is the {world}box{n}?"),
                KeyLine(f"{world}/{n}", world, "answer", (f"i{n}",)),
            )
            for n in range(40, 40 + queries)
        ]
        worlds.append(DraftWorld(world, [*writes, *asked]))
    return built_from(name, worlds)


def renamed(name, **fields):
    """The tiny manifest, under another name."""
    return replace(tiny(), manifest=replace(tiny().manifest, name=name, **fields))


def from_a_data_set():
    """A manifest whose text, like LoCoMo's, is somebody else's."""
    return renamed(
        "private-v1", source=replace(tiny().manifest.source, files=(InputFile("x.json", "0" * 64),))
    )


def _add_the_boards_own(board):
    for seed, manifest in enumerate(("tiny-v1", "levels-v1", "old-v1")):
        reported = {"query_ms_p50": 20.0, "cost_usd": 0.5}
        fields = {"manifest": manifest, "seed": seed, "reported": reported}
        board.add_run("_board", f"real-{manifest}", 0.7, system="real", **fields, **REAL)
        reported = {"query_ms_p50": 0.3, "cost_usd": 0}
        board.add_run(
            "_board", f"base-{manifest}", 0.2, system="base", **BM25, **fields | {"reported": reported}
        )


def _add_challenged(board):
    benchmark = board.verifier().benchmark("abstention-v1")
    rows = [replace(row, confidence=n % 17) for n, row in enumerate(rows_of_skill(benchmark, 0.6, 1))]
    generated = {"manifest": "abstention-v1", **BM25}
    held = board.add_run("alice", "held", system="honest", rows=rows, **generated)
    add_challenge(board, held, 0.6, failure=MARKUP)
    board.add_run("alice", "same", 0.6, manifest="private-v1", system="honest", **BM25)
    board.add_run("alice", "other-config", 0.9, system="honest", config={"k1": 2}, **BM25)
    fell = board.add_run("mallory", "fell", 0.95, system="echo", **generated)
    add_challenge(board, fell, 0.1, failure=MARKUP)
    board.add_run("mallory", "open-book", 1, manifest="private-v1", system="echo", **BM25)
    own_word = board.add_run("carol", "own-word", 0.4, **generated)
    add_challenge(board, own_word, 0.4, login="carol", failure=MARKUP)


def _add_unranked(board):
    benchmark = board.verifier().benchmark("tiny-v1")
    board.add_run("bob", "forged", rows=[Row(q, each.key.gold) for q, each in benchmark.questions.items()])
    board.add_run(
        "bob", "partial", rows=[row for row in rows_of_skill(benchmark, 0.3) if "canary" not in row.q]
    )
    board.add_note("bob", "sorry", "withdrawal", board.add_run("bob", "withdrawn", 0.8), MARKUP)
    rows = rows_of_skill(board.verifier().benchmark("levels-v1"), 0.9)
    leaking = [replace(row, ids=(*row.ids[:3], "foreign")) if row.q == "w3/4" else row for row in rows]
    board.add_run("bob", "leaky", manifest="levels-v1", rows=leaking)
    board.write("submissions/bob/runs/unreadable/submission.yaml", "[")


def _add_disputes(board):
    doubted = board.add_run("carol", "doubted", 0.5, seed=3, cites="batch", tuned_on="this-manifest")
    again = board.add_run("dave", "again", 0.1, reproduces=doubted)
    dispute = board.add_dispute("dave", "differs", doubted, "rerun-differs", MARKUP, evidence=again)
    board.add_note("carol", "answer", "reply", dispute, MARKUP)
    board.add_dispute("dave", "open", "manifests/tiny-v1", "key-error", corrections={"w0/0": None})
    moved = {f"w1/{n}": {"gold": ["i38"]} for n in range(5)}
    erratum = board.add_dispute("dave", "erratum", "manifests/tiny-v1", "key-error", corrections=moved)
    board.add_note("_board", "ruling", "upheld", erratum, "The key was wrong.")


def _add_hostile(board):
    text = dict.fromkeys(("version", "licence", "description"), MARKUP)
    text["description"] += "\0\x1b\u202e\uffff"
    fields = {"url": "javascript:alert(1)", "config": {MARKUP: [MARKUP]}, **text}
    reported = {"egress": MARKUP, "query_ms_p50": 1e300}
    board.add_run("eve", "markup", 0.4, system=MARKUP, reported=reported, manifest="levels-v1", **fields)
    board.add_run("eve", "formula", 0.4, system=FORMULA, version="-2+3")
    board.add_run("eve", "Formula", 0.3, system="../../Index" + "x" * 150, url="https://example.org/?a=1&b=2")


def _add_refuted(board):
    """A refuted run that was withdrawn and then entered again, and a key error that was rejected."""
    caught = board.add_run("trent", "caught", 0.85, seed=9, system="real")
    dispute = board.add_dispute("dave", "copied", caught, "key-leak")
    board.add_note("_board", "copied", "upheld", dispute)
    board.add_note("trent", "gone", "withdrawal", caught)
    board.commit()
    board.add_run("trudy", "washed", 0.85, seed=9)
    changes = {"w2/0": {"gold": ["i37"]}, "w2/1": None}
    rejected = board.add_dispute("dave", "rejected", "manifests/tiny-v1", "key-error", corrections=changes)
    board.add_note("_board", "no", "rejected", rejected)


def _add_text(board):
    """`words` returns text of its own, and on w0/0 leaks. `real` returns ids, past the budget."""
    benchmark = board.verifier().benchmark("text-v1")
    own = {
        q: f"{MARKUP} says {marker(39)}, or {each.key.gold[0].upper()}."
        for q, each in benchmark.questions.items()
    }
    own |= {each.key.q: "No idea." for each in benchmark.canaries}
    own |= {"w0/0": "Once it was Vanishol.", "w0/dentist": "Still Kaputral."}
    reported = {"query_ms_p50": 900, "query_ms_p95": 2500, "llm_calls": 7, "tokens": 12345, "metered": True}
    rows = [Row(q, text=(text,)) for q, text in own.items()]
    board.add_run("bob", "words", manifest="text-v1", rows=rows, reported=reported)
    rows = [Row(q, tuple(f"t{n}" for n in range(22, 2, -1))) for q in benchmark.questions]
    board.add_run("_board", "real-text-v1", manifest="text-v1", system="real", rows=rows, **REAL)
    board.add_system("_board", "costly", llm=True)


@cache
def showcase(folder):
    """The board, committed, with its site built in `_site`. Tests share it, and only read."""
    board = Board(folder / "showcase" / "the bóard")
    board.copy("manifests/abstention-v1")
    for built in (
        levels(),
        tiny_text(),
        from_a_data_set(),
        renamed("old-v1", retired=Retired(MARKUP, "tiny-v1")),
    ):
        board.add_manifest(built)
    settings = {"format": 1, "title": "A fixture", "url": URL, "repository": "https://code.example/a/b"}
    board.write("submissions/_board/board.yaml", settings)
    for add in (_add_the_boards_own, _add_challenged, _add_unranked, _add_disputes, _add_hostile):
        add(board)
    _add_refuted(board)
    _add_text(board)
    board.commit()
    assert board.memboard("site").status == 0
    return board


@dataclass
class Element:
    """A page, or a part of one."""

    tag: str
    attributes: dict
    children: list = field(default_factory=list)

    def all(self, tag=None):
        found = []
        for child in self.children:
            if isinstance(child, Element):
                found += [child] * (tag in (None, child.tag)) + child.all(tag)
        return found

    @property
    def text(self):
        return " ".join(" ".join(getattr(child, "text", child) for child in self.children).split())

    def by_id(self, id):
        [found] = [each for each in self.all() if each.attributes.get("id") == id]
        return found

    def rows(self, id):
        """A table's body, as the texts of its cells."""
        rows = [row for body in self.by_id(id).all("tbody") for row in body.all("tr")]
        return [[cell.text for cell in row.children if isinstance(cell, Element)] for row in rows]

    def row(self, id, start):
        [found] = [row for row in self.rows(id) if f"{row[0]} ".startswith(f"{start} ")]
        return found


class _Parser(HTMLParser):
    CLOSES = {"tr": ("tr", "td", "th"), "td": ("td", "th"), "th": ("td", "th")}

    def __init__(self):
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag, attrs):
        while self.open[-1].tag in self.CLOSES.get(tag, ()):
            self.open.pop()
        self.open[-1].children.append(element := Element(tag, dict(attrs)))
        if tag not in ("meta", "link", "img", "input"):
            self.open.append(element)

    def handle_endtag(self, tag):
        while tag in [each.tag for each in self.open] and self.open.pop().tag != tag:
            pass

    def handle_data(self, data):
        self.open[-1].children.append(data)


@cache
def read_page(path: Path):
    parser = _Parser()
    parser.feed(path.read_text("utf-8"))
    return parser.open[0]


def _unpacked(data):
    return re.sub(rb'^(var \w+=)"(.*)"', lambda found: found[1] + zlib.decompress(b64decode(found[2])), data)


def read_script(path):
    """The value that one of the site's data scripts holds."""
    return json.loads(_unpacked(path.read_bytes()).partition(b"=")[2].removesuffix(b";\n"))


def files_of(folder):
    """Data scripts are unpacked, so that a search for text that must not be published looks inside them."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): _unpacked(path.read_bytes()) for path in files}
