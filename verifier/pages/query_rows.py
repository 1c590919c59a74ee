"""The rows of a run's table of queries, as HTML.

A large board has a third of a million of them, and a template would spend half of the build here. All
text goes through `_html`, and the optional closing tags are left out.
"""

from collections.abc import Iterable
from functools import cache

from markupsafe import Markup, escape

from verifier.formats.manifest import Manifest
from verifier.formats.problems import printable
from verifier.pages import addresses, wording
from verifier.pages.listing import may_quote
from verifier.pages.per_query import Result

MOST_QUERIES = 2500
MOST_IDS = 20
"""A page lists at most these, so that one large manifest cannot fill the site. The CSV has every query."""


def query_rows(root: str, manifest: Manifest, results: Iterable[Result]) -> Markup:
    """Query, score, what happened, tags, gold and the ids returned. `root` leads to the top of the site."""
    linked, rows = may_quote(manifest), []
    for each in results:
        key = each.question.key
        query = _link(root, manifest.name, each.question.world.name, key.q) if linked else _html(key.q)
        rows.append(
            f"<tr><th>{query}<td>{_score(each.value)}<td>{_html(each.account)}<td>{_tags(*key.tags.items())}"
            f"<td>{' '.join(map(_html, key.gold))}<td>{_returned(each)}"
        )
    return Markup("\n".join(rows))


@cache
def _html(text: str) -> str:
    return str(escape(printable(text)))


@cache
def _link(root: str, manifest: str, world: str, q: str) -> str:
    address = f"{root}{addresses.world(manifest, world)}#{addresses.query_anchor(q)}"
    return f'<a href="{_html(address)}">{_html(q)}</a>'


def _score(value: float | None) -> str:
    return "none" if value is None else wording.number(value)


@cache
def _tags(*tags: tuple[str, str]) -> str:
    """A bare number means nothing without its tag's name."""
    return _html(", ".join(f"{tag} {value}" if value.isdecimal() else value for tag, value in tags))


def _returned(result: Result) -> str:
    """The ids in their order, with gold in <b>, wrong ones in <s> and leaks in <mark>."""
    ids, key = result.row.ids[:MOST_IDS], result.question.key
    tags = dict.fromkeys(key.wrong, "s") | dict.fromkeys(key.gold, "b")
    if result.outcome.leaked:
        tags |= dict.fromkeys(filter(result.question.is_leak, ids), "mark")
    shown = [f"<{tags[id]}>{_html(id)}</{tags[id]}>" if id in tags else _html(id) for id in ids]
    return " ".join(shown) + (" …" if len(ids) < len(result.row.ids) else "")
