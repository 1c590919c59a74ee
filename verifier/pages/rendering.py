"""The templates, set up so that whatever anyone submitted stays text."""

import shlex
from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from verifier import __version__
from verifier.board.state import UNRANKED_BECAUSE
from verifier.board.trust import EQUIVALENT
from verifier.formats.manifest import manifest_digest
from verifier.pages import addresses, answers, breakdowns, checklists, plots, takeaways, verdicts, wording
from verifier.pages.catalogue import Catalogue
from verifier.pages.charts import MOST_TRACES
from verifier.pages.publishing import File
from verifier.scoring.failures import FAILURES, cut_off, is_read
from verifier.scoring.metrics.registry import METRICS
from verifier.scoring.metrics.utility import PRICES
from verifier.store.bundled import bundled
from verifier.store.entries import owner


def _visible(value: object) -> object:
    """What every printed value goes through. Escaping comes after this."""
    if not isinstance(value, str) or isinstance(value, Markup) or value.isprintable():
        return value
    return wording.visible(value)


def environment() -> Environment:
    """The templates and their filters, with no board behind them."""
    templates = Environment(
        loader=FileSystemLoader(bundled("site") / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters.update(
        number=wording.number,
        interval=wording.interval,
        rank=wording.rank,
        amount=wording.amount,
        counted=wording.counted,
        listed=wording.listed,
        owner=owner,
        shell=shlex.quote,
        formula=wording.formula,
        coin_flip=breakdowns.coin_flip,
    )
    templates.globals.update(VERSION=__version__, FAILURES=FAILURES)
    return templates


class Renderer:
    """Fills the templates of one board's site."""

    def __init__(self, site: Catalogue, glossary: Mapping[str, object]) -> None:
        self._templates = environment()
        self._templates.globals.update(
            site=site,
            at=addresses,
            say=wording,
            plots=plots,
            selective_cut_off=breakdowns.selective_cut_off,
            cut_off=cut_off,
            is_read=is_read,
            takeaways=takeaways,
            answers=answers,
            checklists=checklists,
            glossary=glossary,
            manifest_digest=manifest_digest,
            EQUIVALENT=EQUIVALENT,
            METRICS=METRICS,
            MOST_TRACES=MOST_TRACES,
            PRICES=PRICES,
            UNRANKED_BECAUSE=UNRANKED_BECAUSE,
            VERDICT_CLASSES=verdicts.VERDICT_CLASSES,
        )

    def __call__(self, address: str, template: str, **values: object) -> File:
        """One file. Its links start at `root`, so they hold under any path, and on a disk."""
        root = "../" * address.count("/")
        text = self._templates.get_template(template).render(values, root=root, address=address)
        return address, text.encode()
