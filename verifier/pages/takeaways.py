"""What one manifest's results allow the site to say, in sentences.

Only scores that the board saw are spoken of. "Ahead" always means by the paired test that sets the ranks.
"""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from msgspec import Struct

from verifier.pages.breakdowns import coin_flip
from verifier.pages.catalogue import Catalogue
from verifier.pages.comparisons import beats, leading
from verifier.pages.listing import ListedRun, Listing
from verifier.pages.wording import counted, listed, number

MOST_BARS = 12


class Takeaway(Struct, frozen=True):
    """`lead` says who is ahead, and `brief` the same in a clause."""

    lead: str
    more: Sequence[str]
    brief: str


class _Field:
    """The ranked runs that the board saw, best first. `able` are the real ones clearly above their floor."""

    def __init__(self, site: Catalogue, listing: Listing) -> None:
        self.listing, self.real, self.keywords = listing, listing.real, listing.keywords
        self.baselines = [each for each in listing.ranked if each.origin == "baseline"]
        self.able = list(filter(site.is_above_floor, self.real))

    def names(self, entries: Iterable[ListedRun], most: int = 5) -> str:
        return listed(dict.fromkeys(map(self.listing.names.of, entries)), most)

    def some(self, entries: Sequence[ListedRun]) -> str:
        """Their names, or their number if there are many."""
        if 1 < (count := len(self.real)) == len(entries):
            return "both" if count == 2 else f"all {count}"
        return self.names(entries) if len(entries) <= 3 else f"{len(entries)} of the {count}"


def _value(entry: ListedRun) -> str:
    return number(entry.estimate.value)


def _is_ahead(first: ListedRun, second: ListedRun) -> bool:
    return beats(first.estimate, second.estimate)


def _be(entries: Sequence[ListedRun]) -> str:
    return "are" if len(entries) > 1 else "is"


def floor_name(*entries: ListedRun) -> str:
    """What `Catalogue.floor_for` is, for runs of one manifest."""
    if coin_flip(entries[0]) is None:
        return "the floor"
    return "their own coin flips" if entries[1:] else "its own coin flip"


def takeaway(site: Catalogue, listing: Listing) -> Takeaway:
    """By the headline. Nothing leads, and nothing is worth beating, unless it is clearly above its floor."""
    if listing.board.benchmark is None:
        return Takeaway("This build could not check these runs.", [], "unchecked")
    field = _Field(site, listing)
    lead, brief, more = _lead(site, field) if field.real else _without_real_systems(site, field)
    if field.real and (keywords := field.keywords):
        if site.is_above_floor(keywords):
            sentence, clause = _against_keywords(field, keywords)
            more, brief = [sentence, *more], f"{brief}; {clause}"
        else:
            more.append(f"{_keywords(keywords).capitalize()} is not clearly above {floor_name(keywords)}.")
    best = next(filter(site.is_above_floor, field.baselines), None) if field.real else None
    if best and best is not field.keywords and all(_is_ahead(best, each) for each in field.real):
        whom = field.names(field.real) if len(field.real) == 1 else "every real system"
        more.append(f"The baseline {best.name} ({best.baseline}) is ahead of {whom}, at {_value(best)}.")
    if leaking := [each for each in listing.entries if each.is_real and each.run.unranked == "leaks"]:
        more.append(f"A run that leaks has no rank, whatever it scores: see {field.names(leaking)}.")
        brief += f"; {field.names(leaking, 3)} leaked"
    return Takeaway(lead, more, brief)


def _without_real_systems(site: Catalogue, field: _Field) -> tuple[str, str, list[str]]:
    more = []
    if best := next(iter(field.baselines), None):
        low = "" if site.is_above_floor(best) else f", which is not clearly above {floor_name(best)}"
        more.append(f"The highest baseline is {best.name} ({best.baseline}), at {_value(best)}{low}.")
    if others := sum(not each.witnessed for each in field.listing.ranked):
        more.append(f"The ranking has {counted(others, 'self-submitted run')}, not yet seen to hold.")
    return "No real system has a ranked score here that the board has seen.", "no real system ranked", more


def _lead(site: Catalogue, field: _Field) -> tuple[str, str, list[str]]:
    top, count = field.real[0], len(field.real)
    name, value = field.names([top]), _value(top)
    if not field.able:
        brief = f"no real system is clearly above {floor_name(top)}"
        who = f"The only one, {name}," if count == 1 else "The highest"
        return (
            f"{brief.capitalize()}.",
            brief,
            [f"{who} scores {value}, against {number(site.floor_for(top))}."],
        )
    low = [each for each in field.real if each not in field.able]
    more = [f"{field.some(low)} {_be(low)} not clearly above {floor_name(*low)}."] if low else []
    if count == 1:
        brief = f"{name} is the only real system ranked"
        return f"{brief} here, at {value}.", brief, more
    among = f"Of the {count} real systems ranked,"
    tied = [each for each in field.real if _value(each) == value]
    front = [each for each in field.real if not all(_is_ahead(first, each) for first in tied)]
    if len(front) == 1 and top not in field.able:
        return f"{among} {name} scores highest, at {value}.", "no clear leader", more
    if len(front) == 1:
        others = field.names(field.real[1:]) if count == 2 else "every other"
        return f"{among} {name} leads at {value}, ahead of {others}.", f"{name} leads the real systems", more
    close = [each for each in front if each not in tied]
    verb = "scores highest" if len(tied) == 1 else "share the highest score"
    highest = f"{among} {field.names(tied)} {verb}, at {value}"
    if len(front) == count > 2 and close:
        return (
            f"{highest}, but no other is clearly behind.",
            f"no clear leader among {count} real systems",
            more,
        )
    whom = field.names(close) if len(close) <= 3 else f"{len(close)} others"
    doubt = f"the lead over {whom} is too close to call" if tied[1:] else f"cannot be told apart from {whom}"
    rest = f", but {doubt}" if close else ""
    between = field.names(front) if len(front) == 2 else f"{len(front)} of {count} real systems"
    return f"{highest}{rest}.", f"too close to call between {between}", more


def _keywords(keywords: ListedRun) -> str:
    return f"keyword search{' without stemming' * (keywords.name != 'keywords')} ({_value(keywords)})"


def _against_keywords(field: _Field, keywords: ListedRun) -> tuple[str, str]:
    ahead = (each for each in field.real if _is_ahead(each, keywords))
    better = [each for each in ahead if each.estimate.value > (coin_flip(each) or 0)]
    worse = [each for each in field.real if _is_ahead(keywords, each)]
    count, rival = len(field.real), _keywords(keywords)
    if count == 1:
        verb = "beats" if better else "is significantly behind" if worse else "does not clearly beat"
        return f"It {verb} {rival}.", f"it {verb} keyword search"
    if count in (len(better), len(worse)):
        every, verb = field.some(field.real), "beat" if better else "are significantly behind"
        return f"{every.capitalize()} {verb} {rival}.", f"{every} {verb} keyword search"
    verb = "beat" if len(better) > 1 else "beats"
    behind = f"; {field.some(worse)} {_be(worse)} significantly behind it" if worse else ""
    in_brief = f", and {len(worse)} {_be(worse)} behind it" if worse else ""
    return (
        f"{field.some(better) or 'None'} {verb} {rival}{behind}.",
        f"{len(better) or 'none'} of {count} {verb} keyword search{in_brief}",
    )


def leaders(site: Catalogue, listing: Listing) -> list[str]:
    """The runs that get a star: the leading ones that the board saw, as far as they are above their floor.

    Other runs are left out, or one forged entry would take the lead from a system that was seen to run.
    """
    front = leading({entry.path: entry.estimate for entry in listing.ranked if entry.witnessed})
    return list(takewhile(lambda path: site.is_above_floor(site.runs[path]), front))


def podium(site: Catalogue, listing: Listing) -> list[ListedRun]:
    """The first three that the board saw to be above their floor, with any that tie with the third."""
    able = (each for each in listing.ranked if each.witnessed and site.is_above_floor(each))
    values = {each: round(each.estimate.value, 3) for each in able}
    least = min(list(values.values())[:3], default=0)
    return [each for each, value in values.items() if value >= least]


def leak_sentence(site: Catalogue, listing: Listing) -> str | None:
    """Which real systems leaked on a manifest. A probe is one scored query put to one system."""
    # A run that leaks does not take an earlier one's rank, but it does end that run's clean record.
    newest = {
        row.system: each
        for row in site.real
        for each in reversed(row.entries)
        if each.board is listing.board and each.is_real and each.run.unranked in (None, "leaks")
    }
    runs = list(newest.values())
    leaking = dict.fromkeys(listing.names.of(each) for each in runs if each.run.leaks)
    clean = [each for each in runs if listing.names.of(each) not in leaking]
    sentences = []
    if leaking:
        theirs = [each for each in runs if listing.names.of(each) in leaking]
        leaks = sum(each.run.leaks for each in theirs)
        sentences.append(f"{listed(leaking)} leaked, on {leaks:,} of {counted(_probes(theirs), 'probe')}.")
    if names := list(dict.fromkeys(map(listing.names.of, clean))):
        whom = names[0] if len(names) == 1 else f"{'the other ' * bool(leaking)}{len(names)} real systems"
        sentences.append(f"No leak in {counted(_probes(clean), 'probe')} of {whom}.")
    return " ".join(sentences) or None


def _probes(runs: Sequence[ListedRun]) -> int:
    return sum(len(each.board.benchmark.scored) for each in runs if each.board.benchmark)
