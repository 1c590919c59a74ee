"""Takes the README's picture of the home page: `python benchmarks/site_screenshot.py [SITE]`.

Build the site first, with `memboard site --strict`. It needs Playwright, and Chromium on the PATH.
"""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PICTURE, MOST_BYTES = ROOT / "docs" / "board.png", 300_000
WIDTH = 1320

CHROMIUM_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update", "--disable-lcd-text"),
]


def find_chromium() -> str | None:
    """The browser on the PATH, under any of its usual names."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def picture(home: Path, chromium: str) -> bytes:
    """The page from its top to the foot of its table."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        page = browser.new_page(viewport={"width": WIDTH, "height": 900}, color_scheme="light")
        page.goto(home.as_uri())
        foot = page.locator("#products").evaluate("table => table.getBoundingClientRect().bottom")
        return page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": WIDTH, "height": foot + 9})


def main() -> None:
    """Write docs/board.png, unless it would be too large."""
    home = Path(sys.argv[1] if sys.argv[1:] else ROOT / "_site").resolve() / "index.html"
    if not home.is_file():
        sys.exit(f"{home} is not there. Run `memboard site --strict` first.")
    if (chromium := find_chromium()) is None:
        sys.exit("There is no chromium on the PATH. Install it.")
    data = picture(home, chromium)
    if len(data) >= MOST_BYTES:
        sys.exit(f"The picture has {len(data):,} bytes, and may have {MOST_BYTES:,}. Clip it further.")
    PICTURE.write_bytes(data)
    print(f"Wrote {PICTURE} ({len(data):,} bytes)")


if __name__ == "__main__":
    main()
