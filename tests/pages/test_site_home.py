"""The home page's table and sentences, each on a board where a simpler rule would say something false."""

import pytest
from msgspec.structs import replace

from tests.support.site_board import MARKUP, read_page
from tests.support.site_products import (
    FAULTS,
    LONG,
    SHORT,
    USERS,
    Products,
    all_but,
    faults,
    read_manifest,
    rows_knowing,
    users_manifest,
)
from tests.support.site_rounds import add_round, sized_chat
from verifier.pages import addresses
from verifier.pages.site import site_parts
from verifier.store.history import read_history


@pytest.fixture
def board(tmp_path):
    return Products(tmp_path)


def sentences(board):
    found = board.overview().recommendations()
    return {" ".join(need.id for need in needs): sentence for needs, sentence in found}


def cells(overview, system):
    found = {each.key: each.cell(overview.profiles[system]) for each in overview.columns}
    return {key: " ".join([cell.text, *cell.notes]) for key, cell in found.items()}


def home(board):
    assert board.memboard("site").status == 0
    return read_page.__wrapped__(board.root / "_site/index.html")


def one_more(place, _):
    return place % 20 < 10 or place == 10


# Two of each twenty questions have no answer, so knowing n gets n + 2 right.
@pytest.mark.parametrize(
    ("knows", "expected"),
    [
        (
            {"a": 16, "b": 10, "c": 4, "keywords": 10},
            "a gets the most answers right (90%), clearly ahead of the other products; it clearly beats "
            "keyword search (60%).",
        ),
        (
            {"a": 10, "b": one_more, "c": 2, "keywords": 16},
            "b gets the most answers right (61%), but the lead over a is too close to call; it is clearly "
            "behind keyword search (90%).",
        ),
        (
            {"a": 10, "b": 10, "c": 2, "keywords": one_more},
            "a and b tie for the most answers right (60%), clearly ahead of c; a cannot be told apart from "
            "keyword search (61%).",
        ),
        (
            {"a": 10, "b": lambda place, _: 8 <= place % 20 < 18, "c": 8},
            "a and b tie for the most answers right (60%), but the lead over c is too close to call.",
        ),
        ({"a": 10, "b": 10}, "a and b tie for the most answers right (60%)."),
        (
            {"a": 0},
            "a is the only product with a score (10% right). That is not clearly better than ignoring the "
            "question.",
        ),
        (
            {"keywords": 10, "rerank": 16},
            "No product has a ranked score on this test that the board has seen. The table has baselines, "
            "which are simple methods to compare with.",
        ),
    ],
)
def test_the_sentence_names_the_best_and_how_sure_that_is(board, knows, expected):
    for name, count in knows.items():
        board.enter(name, count)
    board.enter("forged", 18, login="mallory", title="a")
    assert sentences(board)[""] == expected


@pytest.fixture(scope="module")
def varied(tmp_path_factory):
    """Four products, of which the best leaks, the next is barely measured, and `sound` meets every need."""
    board = Products(tmp_path_factory.mktemp("varied"))
    for name, short, long, failed, time, licence in [
        ("leaky", 17, 6, (), 100.1, "PolyForm-Noncommercial-1.0.0"),
        ("fragile", 9, 14, ("crash", "crowded"), 100, "AGPL-3.0-only"),
        ("sound", 5, 1, (), 2, "Apache-2.0"),
    ]:
        board.enter(name, short, licence=licence, reported={"query_ms_p50": time})
        board.enter(name, long, LONG, licence=licence)
        board.enter(name, 20, USERS, licence=licence, leak=name == "leaky")
        board.enter(name, all_but(*failed), FAULTS, licence=licence)
    board.enter("new", 13, licence="MIT with a clause against selling")
    board.enter("new", 20, USERS, licence="MIT with a clause against selling")
    board.enter("keywords", 7)
    board.enter("rerank", 18)
    board.enter("forged", 18, login="mallory", title=MARKUP, mode=MARKUP, licence=MARKUP)
    return board


def test_each_need_keeps_only_what_is_known_to_meet_it(varied):
    overview = varied.overview()
    assert [need.id for need in overview.needs] == ["users", "long", "commercial", "crash", "fast"]
    assert {each.name: [overview.is_met(each, n) for n in overview.needs] for each in overview.products} == {
        "leaky": [False, True, False, True, False],
        "new": [True, None, None, None, None],
        "fragile": [False, True, True, False, True],
        "sound": [True, None, True, True, True],
    }


def test_a_leader_that_leaks_is_named_with_its_leak_and_never_for_many_users(varied):
    said = sentences(varied)
    assert said[""].startswith("leaky gets the most") and said[""].endswith("Beware that leaky leaked.")
    assert said["users"].startswith("Of the products left, new gets the most answers right (75%), clearly")
    assert said["long"] == (
        "Of the products left, fragile gets the most answers right on a long history (80%), clearly ahead of "
        "leaky. Left out as not known, rather than as failing: new and sound."
    )
    assert said["users long"] == (
        "No product is known to meet these needs. Left out as not known, rather than as failing: new and "
        "sound."
    )
    assert said["commercial crash fast"].startswith("sound is the only product left with a score (35% right)")


def test_the_table_is_sorted_with_keyword_search_marked_and_the_unseen_apart(varied):
    page = home(varied)
    rows = page.rows("products")
    names = ["leaky", "new", "fragile", "Keyword", "sound", "Self-submitted:"]
    assert [row[0].split()[0] for row in rows[:-1]] == names
    assert rows[-1][0].startswith("</title>") and "by mallory" in rows[-1][0] and not page.all("img")[1:]
    assert [cell.split()[0] for cell in rows[0][1:4]] == ["95%", "0%", "40%"]
    assert rows[0][4:9] == ["1 in 66 tries", "3 of 3", "100 ms", "not measured", "not measured"]
    assert rows[1][3:6] == ["not measured", "none in 66 tries", "not measured"]
    assert rows[2][5] == "1 of 3 fails 2"
    [marked] = [row for row in page.all("tr") if row.attributes.get("class") == "reference"]
    assert marked.text.startswith("Keyword search a baseline")
    assert page.by_id("source").text.endswith(f"test {SHORT} . No sealed round of it has been played.")
    assert "none scores above rerank (hybrid search reordered by a cross-encoder), at 100%" in page.text
    assert page.row("types", "fragile")[1:] == ["100%", "56%", "44%"]
    assert "Not measured at two sizes: new and Keyword search." in page.by_id("sizes").text
    colours = {
        (each.attributes.get("data-name") or each.text, each.attributes["class"].split()[-1])
        for each in page.all()
        if each.tag == "g" or each.attributes.get("class", "").startswith("product ")
    }
    assert len(dict(colours)) == len(colours) and len({dict(colours)[name] for name in names[:3]}) == 3


def test_a_row_never_mixes_two_adapters(board):
    for manifest in (SHORT, LONG):
        board.enter("acme", 16, manifest)
    board.enter("acme", 20, USERS, leak=True)
    board.enter("acme", all_but(), FAULTS)
    board.enter("acme-lite", 16, LONG, folder="acme")
    board.commit()
    board.enter("acme", 8, folder="acme-2")
    board.settle(systems={"acme": {"title": "Acme", "superseded_by": "acme-2"}, "acme-2": {"title": "Acme"}})
    overview = board.overview()
    found = cells(overview, "_board/acme")
    assert (
        found.pop("right").startswith("50%")
        and found.pop("wrong")
        and set(found.values()) == {"not measured"}
    )
    assert [each.name for each in overview.rows] == ["Acme"] and overview.size_chart() is None


def test_an_older_adapters_drills_and_a_product_that_could_not_run_are_named(board):
    board.add_manifest(replace(faults(), manifest=replace(faults().manifest, name="more-v1")))
    board.enter("acme", all_but("crash"), FAULTS)
    board.enter("acme", all_but(), "more-v1", folder="acme-2")
    tried = [
        {"system": "Omni", "why": "It needs a GPU."},
        {"system": "acme", "manifests": [LONG], "why": "Slow."},
    ]
    board.settle(systems={"acme": {"superseded_by": "acme-2"}}, not_run=tried)
    page = home(board)
    assert page.row("products", "acme")[5] == "3 of 3 3 not run"
    assert (
        f"older adapter on {FAULTS} " in read_page(board.root / "_site/drills.html").row("drills", "acme")[0]
    )
    assert page.by_id("tried").text.startswith("Tried, and could not be run: Omni.")
    assert read_page(board.root / "_site/systems.html").by_id("reasons").text == "Omni It needs a GPU."


def test_drills_that_a_product_cannot_take_are_told_from_those_that_it_has_not_run(board):
    more = replace(faults().manifest, name="more-v1", needs=("delete",))
    board.add_manifest(replace(faults(), manifest=more))
    board.enter("cannot", all_but(), FAULTS, capabilities={"delete": "unsupported"})
    board.enter("could", all_but(), FAULTS, capabilities={"delete": "native"})
    found = [cells(board.overview(), f"_board/{name}")["drills"] for name in ("cannot", "could")]
    assert found == ["3 of 3 3 unsupported", "3 of 3 3 not run"]


def test_neither_withdrawal_nor_silence_nor_a_missing_test_earns_a_clean_record(board):
    board.enter("hid", 10)
    board.add_note("_board", "gone", "withdrawal", board.enter("hid", 20, USERS, leak=True))
    board.commit()
    board.enter("hid", 20, USERS)
    board.enter("mute", 0, USERS)
    board.enter("single", 10, capabilities={"tenants": "unsupported"})
    overview = board.overview()
    assert cells(overview, "_board/hid")["leaks"] == "1 in 66 tries"
    met = {each.name: overview.is_met(each, overview.needs[0]) for each in overview.products}
    assert met == {"hid": False, "mute": None, "single": False}
    assert sentences(board)["commercial"].startswith(
        "Of the 2 products left with a score, hid and single tie"
    )


def test_a_test_left_out_or_taken_unseen_is_said_and_meets_no_need(board):
    board.add_manifest(replace(users_manifest(), manifest=replace(users_manifest().manifest, name="more-v1")))
    board.settle(featured=[SHORT, USERS, "more-v1", FAULTS])
    board.enter("half", 20, USERS)
    board.enter("own", 16, login="alice", reported={"query_ms_p50": 1})
    board.enter("own", all_but(), FAULTS, login="alice")
    overview = board.overview()
    assert cells(overview, "_board/half")["leaks"] == "none partly tested"
    met = {p.name: [n.id for n in overview.needs if overview.is_met(p, n)] for p in overview.in_use}
    assert met == {"half": ["commercial"], "alice/own": ["commercial"]}


def test_unchecked_runs_are_not_taken_for_missing_ones(board, monkeypatch, tmp_path):
    board.copy("manifests/locomo-turn-v1")
    board.settle(featured=["locomo-turn-v1"])
    board.edit(board.add_run("_board") + "/submission.yaml", "tiny-v1", "locomo-turn-v1")
    for variable in ("MEMBOARD_DATA", "MEMBOARD_CACHE"):
        monkeypatch.setenv(variable, str(tmp_path / "nothing-here"))
    assert sentences(board)[""] == "This build could not check the runs on this test."


@pytest.mark.slow
def test_the_home_page_stays_under_300_kb_with_fifty_products(board):
    for number in range(50):
        board.enter(f"product-{number}", number % 18, mode="a mode " * 9, reported={"query_ms_p50": number})
    parts = site_parts(board.verifier(), board.standings(), read_history(board.root))
    address, page = next(iter(parts[addresses.SYSTEMS]()))
    assert address == addresses.HOME and page.count(b"data-meets") == 50 and len(page) < 300_000


def test_a_product_with_no_score_is_listed_and_never_recommended(board):
    board.enter("elsewhere", 20, USERS)
    board.enter("keywords", 8)
    board.enter("rerank", 10)
    overview = board.overview()
    assert [each.name for each in overview.rows] == ["rerank", "Keyword search", "elsewhere"]
    assert cells(overview, "_board/elsewhere")["right"] == "not measured"
    assert sentences(board)["users"] == "No product that meets this need has a score on this test."
    board.enter("a", 16)
    board.enter("b", 4)
    assert sentences(board)[""].startswith("Of the 2 products with a score, a gets the most")


def test_a_default_mode_is_unmeasured_until_it_has_a_score(board):
    for name in ("a", "b"):
        board.enter(name, 10, title=name.upper(), mode="lean", default_mode=False)
    board.enter("b-full", 12, title="B", mode="full", default_mode=True)
    board.enter("a-full", 20, USERS, title="A", mode="full", default_mode=True)
    board.enter("c", 4, description="This is not its default mode.")
    board.add_system("_board", "costly", llm=True)
    board.settle(systems={"costly": {"title": "Costly", "default_mode": True}})
    assert board.overview().unmeasured_defaults() == ["A", "Costly"]
    assert sentences(board)[""].startswith(
        "Of the 4 products with a score, B (full) gets the most answers right"
    )
    board.enter("d", 18, title="D", mode="lean", default_mode=False)
    assert sentences(board)[""].startswith("Of the 5 products with a score, D (lean) gets")


def test_a_board_that_features_nothing_leads_with_what_it_has(board):
    board.settle(featured=[])
    board.add_run("alice", "x", 0.5)
    page = home(board)
    assert "tiny-v1" in page.by_id("source").text and "answers right" not in page.text.lower()
    assert page.row("products", "alice/x")[1].startswith("0.")
    assert page.by_id("best").all("p")[0].text.endswith("that the board has seen.")
    for manifest in (LONG, SHORT):
        board.enter("a", 10, manifest)
    basis = board.overview().basis
    assert (basis.main.manifest.name, basis.long.manifest.name) == (SHORT, LONG)


def test_no_line_runs_where_nothing_was_measured(board):
    board.add_manifest(read_manifest("middle-v2", 10))
    for name, manifests in {"gap": (SHORT, LONG), "early": (SHORT, "middle-v2")}.items():
        for manifest in manifests:
            board.enter(name, 10, manifest)
    gap, early = sorted(board.overview().size_chart().traces, key=lambda each: each.name, reverse=True)
    assert [[point.joined for point in each.points] for each in (gap, early)] == [
        [False, False],
        [False, True],
    ]
    assert float(early.label_x[:-1]) == pytest.approx(float(early.points[-1].x[:-1]) + 4, abs=0.1)


@pytest.mark.slow
def test_a_played_round_like_the_leading_manifest_gives_the_scores_and_the_costs(board):
    board.add_manifest(like := sized_chat("chat-v2", 50_000, version=2, worlds=2))
    board.add_manifest(sized_chat())
    board.settle(featured=["chat-v2"])
    runs = [board.enter(name, knows, "chat-v2") for name, knows in (("a", 20), ("b", 10), ("late", 20))]
    skills = {runs[0]: lambda place, _: place % 4 == 0, runs[1]: lambda *_: True}
    add_round(board, "2", "played", skills, like=like, rows_of=rows_knowing)
    board.commit()
    add_round(board, "3", "played", {runs[0]: 10})
    board.commit()
    page = home(board)
    assert page.by_id("source").text.startswith("From the sealed round 2 ,")
    assert (
        page.by_id("best")
        .all("p")[0]
        .text.endswith("b gets the most answers right (100%), clearly ahead of a.")
    )
    assert page.row("products", "b")[5:8] == ["10 ms", "2 s", "1.5 GB"]
    assert page.row("products", "late")[1] == "not measured"
    assert [each.attributes["data-name"] for each in page.by_id("cost").all("g")] == ["b", "a"]
    assert "its run on chat-v2" in read_page(board.root / "_site/systems/_board/late.html").text
