"""Every file of the site."""

from collections.abc import Iterator

from jinja2 import Environment, FileSystemLoader

from verifier.board.standing import Standings
from verifier.board.verification import Verifier
from verifier.pages import addresses
from verifier.pages.board_json import board_json
from verifier.pages.publishing import File
from verifier.store.bundled import bundled


def site_files(verifier: Verifier, standings: Standings) -> Iterator[File]:
    """The site of a board, one file at a time."""
    templates = Environment(loader=FileSystemLoader(bundled("site") / "templates"), autoescape=True)
    yield addresses.HOME, templates.get_template("home.html").render(standings=standings).encode()
    yield addresses.BOARD_JSON, board_json(standings)
