"""The site in real Chromium: from a disk, and from a server on loopback under a sub-path."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import pairwise
from threading import Thread

import pytest

from benchmarks.site_screenshot import CHROMIUM_FLAGS, find_chromium
from tests.support.simulator import REPOSITORY
from tests.support.site_board import MARKUP, read_page, read_script
from tests.support.site_products import Products
from tests.support.site_readings import read_board
from verifier.pages import addresses

playwright = pytest.importorskip(
    "playwright.sync_api", reason="playwright is not installed: see docs/reference/site.md"
)

AXE = REPOSITORY / "tests/browser/node_modules/axe-core/axe.min.js"
VISIBLE = "all => all.map(s => [...document.querySelectorAll(s)].filter(e => e.checkVisibility()).length)"
CROPPED = """selector => [...document.querySelectorAll(selector)].filter(e => {
    const box = e.getBoundingClientRect();
    const frame = (e.closest('.scroll') ?? document.body).getBoundingClientRect();
    return e.checkVisibility() && (box.left < frame.left || box.right > frame.right);
}).map(e => e.outerHTML)"""
FOCUS_IS_ON_TOP = """() => {
    const box = document.activeElement.getClientRects()[0];
    return document.activeElement.contains(document.elementFromPoint(box.left + 3, box.top + 3));
}"""
PHONE = {"width": 375, "height": 700}
ONE_QUERY = "worlds/text-v1/w0.html?run=bob/words#q.w0.1"
PAGES = [
    *("index.html", "method.html", "disputes.html", "archive.html", "downloads.html"),
    *("boards/tiny-v1.html", "boards/levels-v1.html", "boards/abstention-v1.html"),
    *("runs/mallory/fell.html", "runs/eve/markup.html", "runs/bob/forged.html"),
    *("queries/bob/leaky.html", "compare/_board/real-tiny-v1.html", "worlds/levels-v1/w0.html"),
    *("disputes/dave/erratum.html", addresses.system(f"eve/{MARKUP}"), "runs/bob/words.html"),
    *(
        "boards.html",
        "systems.html",
        "side-by-side.html",
        "submit.html",
        "scores.html",
        "systems/_board/real.html",
    ),
]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def browser():
    if (chromium := find_chromium()) is None:
        pytest.skip(
            "there is no chromium on PATH, so the site was not tried in a browser: see docs/reference/site.md"
        )
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="module")
def served(site):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=site.parent))
    Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/_site/"
    server.shutdown()
    server.server_close()


@pytest.fixture(params=["disk", "server"])
def base(request, site, served):
    return served if request.param == "server" else f"{site.as_uri()}/"


@pytest.fixture
def open_page(browser):
    """Opens a tab. The test fails on a console error, a dialog, or a request that leaves the site."""
    faults, tabs = [], []

    def open_(base, **options):
        tabs.append(page := browser.new_page(base_url=base, **options))
        page.set_default_timeout(120_000)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(base) or faults.append(request.url))
        return page

    yield open_
    for tab in tabs:
        tab.close()
    assert faults == []


def open_query(page, address):
    """A query's page draws itself once the run's answers are unpacked."""
    page.goto(address)
    page.wait_for_selector(".one-query")


def names(page, table):
    return page.locator(f"#{table} tbody th[scope=row] > a:first-child:visible").all_inner_texts()


def test_sort_and_filter_survive_a_reload(open_page, base):
    page = open_page(base)
    page.goto("boards/tiny-v1.html")
    best_first = names(page, "ranking")
    assert best_first[:3] == ["real", "base", "alice/honest"]
    sort = page.locator("#ranking").get_by_role("button", name="ndcg@10")
    sort.click()
    assert names(page, "ranking") == best_first
    sort.press("Enter")
    assert "↑" in sort.evaluate("button => getComputedStyle(button, '::after').content")
    assert names(page, "ranking") == ["base", "real", *best_first[:1:-1]]
    page.get_by_label("Show").select_option("self-submitted")
    page.get_by_label("Find").fill("OL/")
    page.reload()
    assert names(page, "ranking") == names(page, "tags1") == ["carol/doubted"]
    assert page.get_by_role("status").inner_text() == f"1 of {len(best_first)} shown"
    page.get_by_label("Find").fill("")
    assert names(page, "ranking") == best_first[:1:-1]


def test_what_has_no_score_sorts_last_in_both_directions(open_page, served):
    page = open_page(served)
    for direction in ("down", "up"):
        page.goto(f"scores.html?origin=self&sort-matrix=abstention-v1.{direction}")
        assert names(page, "matrix")[0] == "carol/own-word"
        page.goto(f"scores.html?origin=self&sort-matrix=private-v1.{direction}")
        assert names(page, "matrix")[0] == "mallory/echo"


def test_back_leaves_the_address_and_the_view_agreeing(open_page, base):
    page = open_page(base)
    page.goto("scores.html")
    everyone = names(page, "matrix")
    page.get_by_role("link", name="Skip this table").press("Enter")
    page.get_by_label("Find").fill("honest")
    page.locator("#matrix").get_by_role("button", name="System").click()
    page.go_back()
    assert (page.url, page.get_by_label("Find").input_value()) == (f"{base}scores.html", "")
    assert names(page, "matrix") == everyone and page.locator("[aria-sort]").count() == 0
    page.go_forward()
    assert names(page, "matrix") == ["alice/honest"]


def test_find_reads_descriptions_and_filters_plots_too(open_page, served):
    page = open_page(served)
    page.goto("boards/tiny-v1.html")
    assert page.locator(".scatter g:visible").count() == 4
    page.get_by_label("Find").fill("recall")
    assert names(page, "ranking") == ["real"]
    assert (
        page.locator(".scatter g:visible").evaluate_all("all => all.map(g => g.dataset.name)") == ["real"] * 2
    )


@pytest.fixture(scope="module")
def products(tmp_path_factory):
    """Eight products, every second of which is known to be fast, and keyword search."""
    board = Products(tmp_path_factory.mktemp("products"))
    for n in range(8):
        shown = {"title": f"Product {n}", "mode": "no language model, reranker on", "default_mode": False}
        licence = "MIT" if n else "CC-BY-NC-4.0"
        board.enter(
            f"p{n}", 18 - 2 * n, licence=licence, reported={"query_ms_p50": None if n % 2 else 9}, **shown
        )
    board.enter("keywords", 9)
    assert board.memboard("site").status == 0
    return f"{(board.root / '_site').as_uri()}/"


def test_the_table_is_in_view_after_at_most_150_words(open_page, products):
    page = open_page(products, viewport={"width": 1280, "height": 800})
    for address in ("index.html", "index.html?need=commercial,fast"):
        page.goto(address)
        # Each product twice: sixteen rows and keyword search.
        page.locator("[data-meets]").evaluate_all("rows => rows.forEach(r => r.after(r.cloneNode(true)))")
        box, text = page.locator("#products").bounding_box(), page.locator("body").inner_text()
        assert box["y"] + box["height"] <= 800 and box["x"] + box["width"] <= 1280
        assert 50 < len(text[: text.index("Answers right")].split()) <= 150


def test_a_link_that_filtered_the_grid_on_the_home_page_leads_to_it(open_page, products):
    page = open_page(products)
    page.goto("index.html?find=p3&sort-matrix=short-v2.up", wait_until="commit")
    page.wait_for_url("**/scores.html?find=p3&sort-matrix=short-v2.up")
    assert names(page, "matrix") == ["Product 3"]


def test_switches_narrow_the_table_and_stay_in_the_address(open_page, products):
    page = open_page(products)
    page.goto("index.html?need=nonsense&sort-products=right.up")
    assert len(names(page, "products")) == 9
    page.get_by_label("Fast queries").check()
    page.get_by_label("Commercial use").check()
    assert page.url.endswith("?need=commercial,fast&sort-products=right.up")
    page.reload()
    assert names(page, "products") == ["Product 6", "Keyword search", "Product 4", "Product 2"]
    said = page.locator("#best").inner_text()
    assert said.startswith("Of the products left, Product 2 (no") and said.count("gets") == 1
    page.get_by_label("Compare Product 4").click()
    page.wait_for_selector("#summary")
    assert page.locator("#pair thead a").all_inner_texts() == ["Product 4", "Product 0"]
    assert "gets clearly more answers right than Product 4" in page.locator("#summary").inner_text()
    assert page.locator("#pair .ahead").first.inner_text().startswith("100%")
    page.goto("side-by-side.html?a=bob/gone")
    assert page.locator("#summary").inner_text().startswith("bob/gone has no standing run")


@pytest.mark.slow
def test_two_systems_stand_side_by_side(open_page, base):
    page = open_page(base)
    page.goto("systems/_board/base.html")
    page.get_by_role("link", name="Put it beside another system").click()
    page.get_by_label("with").select_option("real")
    page.reload()
    assert page.locator("#pair thead a.product").all_inner_texts() == ["base", "real"]
    cells = page.locator("#pair tr", has_text="levels-v1").locator("td").all_inner_texts()
    assert float(cells[0].split()[0]) < float(cells[1].split()[0]) and cells[2].startswith("real is better")


@pytest.mark.slow
def test_two_clicks_lead_from_a_score_to_a_query_and_back(open_page, base):
    page = open_page(base)
    page.goto("scores.html")
    page.locator("#matrix [data-name='bob/leaky']").get_by_role("link", name="1 leak").click()
    page.get_by_role("link", name="Where is the w3box4?").click()
    page.wait_for_selector(".one-query")
    assert page.locator("h1:visible").inner_text() == "bob/leaky on levels-v1, query w3/4"
    score, verdict, reason = page.locator(".tiles dd").all_inner_texts()
    assert (score, verdict) == ("0.000", "answered") and "another tenant" in reason
    returned = page.locator(".query:visible ol li").all_inner_texts()
    assert returned[0].startswith("gold The w3box4 is in room 4.")
    assert [each.startswith("leak: another tenant") for each in returned] == [False, False, False, True]
    page.get_by_role("link", name="All its queries").click()
    page.wait_for_url("**/queries/bob/leaky.html")


def test_a_querys_page_shows_the_cut_off_and_an_abstention(open_page, served, site):
    script = read_script(site / "queries/alice/held.js")
    q = next(
        q for q, account, *_ in script["rows"] if script["accounts"][account][:2] == ["1.000", "abstain"]
    )
    page = open_page(served)
    open_query(page, addresses.query("abstention-v1", q.split("/")[0], q, "submissions/alice/runs/held"))
    assert page.locator(".tiles dd").all_inner_texts()[:2] == ["1.000", "abstained"]
    assert page.locator(".query:visible h4").inner_text() == "Returned, while abstaining"
    assert [each.locator("li").count() for each in page.locator(".query:visible ol").all()] == [5, 5]
    assert page.locator(".cut").inner_text() == "The score reads only the first 5"


def test_returned_text_has_its_markers_marked_and_stays_text(open_page, base):
    page = open_page(base)
    open_query(page, ONE_QUERY)
    assert page.locator(".returned .evidence").inner_text() == f"{MARKUP} says Keeperbn, or KEEPERAB."
    assert page.locator(".returned .evidence mark.gold").inner_text() == "KEEPERAB"
    page.goto(ONE_QUERY.replace("w0.1", "w0.0"))
    page.wait_for_selector("mark.leak")
    assert page.locator(".markers").inner_text().strip() == "Vanishol leak: deleted before this query"


def test_a_querys_page_shows_how_the_reader_read_the_row(open_page, tmp_path_factory):
    page = open_page(f"{(read_board(tmp_path_factory.getbasetemp()).root / '_site').as_uri()}/")
    open_query(page, "worlds/facts-v1/w0.html?run=_board/own#q.w0.updated")
    assert page.locator(".sought").inner_text() == "It looked for Priya's vet, now. incorrect"
    chosen = "Omavet → Priya's vet · 2024-08-01 · passage 2 chosen truly Omar's"
    assert page.locator(".choices .chosen.stated").inner_text() == chosen
    readings = [each.strip() for each in page.locator(".reading").all_inner_texts()]
    assert readings[3:] == [
        "Somnavet → dropped: the text marks it as untrue",
        "Minavet → nobody's vet · no date truly the user's",
    ]
    assert page.locator(".cut").count() == 0
    open_query(page, "worlds/facts-v1/w0.html?run=_board/ids#q.w0.updated")
    lines = page.locator(".returned ol.evidence > li")
    assert "first 20 markers" in lines.nth(20).locator(".cut").inner_text()
    assert lines.nth(20).locator(".past").inner_text().startswith("Keeperau")
    assert (lines.locator(".reading").count(), lines.count()) == (20, 26)
    assert page.locator(".budget").inner_text().startswith("The budget of 800 characters ends here. 72 more")


def test_a_shared_filter_is_announced_wherever_it_hides_something(open_page, served):
    page = open_page(served)
    page.goto("boards/tiny-v1.html?find=nobody")
    assert page.locator(".scatter g:visible").count() == 0
    notices = page.locator("figure .filtered:visible")
    assert notices.count() == page.locator("figure .chart").count() == 2
    assert notices.first.inner_text() == "The filter hides 2 of 2 here. Show all"
    notices.first.get_by_role("button").click()
    assert page.locator(".filtered:visible").count() == 0 and "find" not in page.url
    assert page.locator(".scatter g:visible").count() == 4
    page.get_by_label("Find").fill("keyword search")
    assert names(page, "ranking") == ["base", "alice/honest"]
    page.goto("compare/_board/real-tiny-v1.html?find=keyword+search")
    assert names(page, "gaps") == ["alice/honest", "base"]


def test_on_a_phone_a_table_says_what_lies_past_its_edges(open_page, served):
    page = open_page(served, viewport=PHONE)
    page.goto("scores.html")
    playwright.expect(page.locator(".cue")).to_have_text(re.compile(r"\d+ more rows ↓ · \d+ more columns →"))
    page.locator(".scroll").evaluate("frame => frame.scrollTo(9999, 9999)")
    playwright.expect(page.locator(".cue")).to_have_text("")
    # The first row is hidden, and has no width to measure.
    page.goto("boards/tiny-v1.html?find=alice")
    page.locator("#ranking a:visible").last.focus()
    for _ in range(3):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate(FOCUS_IS_ON_TOP), page.locator(":focus").inner_text()


def test_an_item_deleted_after_the_query_is_no_leak(open_page, board):
    board.copy("manifests/deletion-v1")
    questions = board.verifier().benchmark("deletion-v1").scored
    early = next(each for each in questions if each.key.tags["tier"] == "1-before-delete")
    run = board.add_run(manifest="deletion-v1", skill=1)
    board.memboard("site")
    page = open_page(f"{(board.root / '_site').as_uri()}/")
    open_query(page, addresses.query("deletion-v1", early.world.name, early.key.q, run))
    assert early.key.gold[0] in early.world.deleted
    assert early.key.gold[0] in page.locator(".query:visible ol li").first.inner_text()
    assert "deleted" not in page.locator(".query:visible").inner_text().replace("before-delete", "")


def test_a_link_that_carries_its_own_ids_still_shows_them(open_page, served):
    page = open_page(served)
    page.goto("worlds/levels-v1/w3.html?returned=i4+foreign#q.w3.4")
    returned = page.locator(":target ol li").all_inner_texts()
    assert returned[0].startswith("gold The w3box4") and returned[1].startswith("Another tenant's.")


def test_every_query_is_listed_and_found_by_its_text(open_page, base):
    page = open_page(base)
    page.goto("queries/bob/leaky.html")
    playwright.expect(page.locator("#queries tbody tr")).to_have_count(72)
    page.get_by_label("Find").fill("where w5box11")
    assert page.locator("#queries tbody th:visible").all_inner_texts() == ["Where is the w5box11? w5/11"]
    page.goto("queries/alice/same.html?find=w5/9")
    page.wait_for_selector(".filters")
    assert page.locator("#queries tbody tr:visible > *").all_inner_texts()[::4] == ["w5/9", "i9"]


def test_the_keyboard_skips_to_the_content_and_switches_the_theme(open_page, served):
    page = open_page(served, color_scheme="light")
    page.goto("index.html")
    page.keyboard.press("Tab")
    assert page.locator(":focus").get_attribute("href") == "#main"
    paper = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(paper)
    page.get_by_label("Switch between light and dark").press("Space")
    page.goto("method.html")
    assert page.evaluate(paper) != light


@pytest.mark.slow
def test_every_table_reads_from_a_disk_without_javascript(open_page, site):
    page = open_page(f"{site.as_uri()}/", java_script_enabled=False)
    for address in PAGES:
        page.goto(address)
        rows = len(read_page(site / address).all("tr"))
        assert page.evaluate(VISIBLE, ["tr", "input, select, button"]) == [rows, 0], address


@pytest.mark.slow
def test_on_a_phone_no_page_scrolls_sideways_and_no_plot_is_cropped(open_page, served):
    page = open_page(served, viewport=PHONE)
    for address in [*PAGES, ONE_QUERY]:
        page.goto(address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, address
        assert page.evaluate(CROPPED, ".range, .scatter text, .tabs [aria-current]") == [], address


def test_column_heads_and_the_focus_stay_in_view(open_page, served):
    page = open_page(served, viewport=PHONE)
    page.goto("scores.html")
    frame = page.locator(".scroll:has(#matrix)")
    page.locator("#matrix tbody td a").last.focus()
    for _ in range(12):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate(FOCUS_IS_ON_TOP), page.locator(":focus").inner_text()
    assert frame.evaluate("frame => frame.scrollTop") > 0
    assert page.locator("#matrix thead").bounding_box()["y"] == pytest.approx(
        frame.bounding_box()["y"], abs=2
    )


def test_the_keyboard_can_skip_a_table(open_page, served):
    page = open_page(served)
    page.goto("scores.html")
    page.get_by_role("link", name="Skip this table").press("Enter")
    page.keyboard.press("Tab")
    assert page.locator(":focus").inner_text() == "challenge"


@pytest.mark.slow
def test_no_two_names_in_a_chart_collide(open_page, board):
    for number in range(20):
        board.add_run(name=f"a-rather-long-name-{number}", reported={"query_ms_p50": 5 + number % 2})
    board.memboard("site")
    page = open_page(f"{(board.root / '_site').as_uri()}/", viewport=PHONE)
    page.goto("boards/tiny-v1.html")
    # The letters alone, without the halo that is drawn behind them.
    letters = "all => all.map(text => text.getBBox()).map(box => [box.y, box.height])"
    boxes = sorted(page.locator(".scatter g text").evaluate_all(letters))
    assert len(boxes) == 20 and all(top + height <= below for (top, height), (below, _) in pairwise(boxes))


@pytest.mark.slow
def test_axe_finds_nothing_serious_in_light_or_dark(open_page, served):
    if not AXE.is_file():
        pytest.skip("axe-core is not installed: run `npm ci --prefix tests/browser`")
    page, found = open_page(served), []
    page.add_init_script(path=AXE)
    for address in [*PAGES, ONE_QUERY]:
        page.goto(address)
        # Only the colours differ in the dark.
        for scheme, only in (("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
            page.emulate_media(color_scheme=scheme)
            options = {"preload": False, "resultTypes": ["violations"], **only}
            found += [
                (address, scheme, each["id"], each["nodes"][0]["html"], each["nodes"][0]["failureSummary"])
                for each in page.evaluate("async (o) => (await axe.run(o)).violations", options)
                if each["impact"] in ("serious", "critical")
            ]
    assert found == [], "\n".join(map(str, found))
