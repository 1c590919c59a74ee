"""The home page: one table of products, and a sentence for each set of needs that names the best.

The sentences speak only of scores that the board saw. "Clearly" means by the paired test that sets the ranks.
"""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import combinations

from verifier.formats.fields import BOARD_LOGIN
from verifier.formats.settings import FolderNote
from verifier.pages.catalogue import Catalogue
from verifier.pages.charts import MOST_TRACES, Chart, cost_chart, size_chart
from verifier.pages.columns import columns, score_text
from verifier.pages.comparisons import beats
from verifier.pages.listing import ListedRun, Listing
from verifier.pages.needs import Need, needs
from verifier.pages.profiles import Basis, Profile, is_replaced, profiles
from verifier.pages.sizes import history_sizes
from verifier.pages.wording import listed
from verifier.scoring.intervals import Score
from verifier.scoring.metrics.registry import find_metric
from verifier.store.entries import owner

MOST_SELF_SUBMITTED = 10
MOST_TYPES = 16


class Overview:
    """`rows` are the table's, best first, and `unseen` the self-submitted ones below them."""

    def __init__(self, site: Catalogue, basis: Basis) -> None:
        self._site, self.basis = site, basis
        self.profiles = profiles(site, basis)
        self.columns, self.needs = columns(site, basis), needs(site, basis)
        every = list(self.profiles.values())
        self.in_use = [each for each in every if not each.row.is_withdrawn]
        current = [each for each in self.in_use if not is_replaced(each, every)]
        self.products = [each for each in current if each.is_product]
        scored = [each for each in current if each.is_witnessed and each.ranked(basis.main)]
        self.baselines = [each for each in scored if not each.is_product]
        self.keywords = next((e for e in self.baselines if e.ranked(basis.main) is basis.main.keywords), None)
        # Until a product has a score, the baselines are all that there is to see.
        shown = [self.keywords] if len(self.baselines) < len(scored) else self.baselines
        self.rows = [each for each in current if each.is_product or each in shown]
        self.scored = [each for each in self.rows if each in scored][:MOST_TRACES]
        unseen = [each for each in current if not each.is_witnessed]
        self.unseen = [each for each in unseen if each.entered(basis.main)][:MOST_SELF_SUBMITTED]
        self.more_unseen = len(unseen) - len(self.unseen)
        self.is_met = cache(lambda profile, need: need.is_met(site, profile))
        self._beats = cache(lambda first, second: beats(first.estimate, second.estimate))

    def recommendations(self) -> Iterator[tuple[Sequence[Need], str]]:
        """What to say for every set of needs, the empty one first."""
        for count in range(len(self.needs) + 1):
            for chosen in combinations(self.needs, count):
                yield chosen, " ".join(self._recommendation(chosen))

    def _recommendation(self, chosen: Sequence[Need]) -> Iterator[str]:
        met = {each: {self.is_met(each, need) for need in chosen} for each in self.products}
        left = [each for each in self.products if met[each] <= {True}]
        is_long = any(need.id == "long" for need in chosen)
        listing = self.basis.long if is_long and self.basis.long else self.basis.main
        scored = [(run, each) for each in left if (run := each.ranked(listing))]
        field = dict(sorted(scored, key=lambda pair: -pair[0].estimate.value))
        these = "this need" if len(chosen) == 1 else "these needs"
        if field:
            yield from self._best(field, listing, bool(chosen), len(field) < len(left))
        elif listing.board.benchmark is None:
            yield "This build could not check the runs on this test."
        elif not chosen:
            yield "No product has a ranked score on this test that the board has seen."
            if self.baselines:
                yield "The table has baselines, which are simple methods to compare with."
        elif left:
            yield f"No product that meets {these} has a score on this test."
        else:
            yield f"No product is known to meet {these}."
        if unknown := [each.name for each in self.products if None in met[each] and False not in met[each]]:
            yield f"Left out as not known, rather than as failing: {listed(unknown, 3)}."

    def _best(
        self, field: dict[ListedRun, Profile], listing: Listing, is_narrowed: bool, is_partial: bool
    ) -> Iterator[str]:
        top = next(iter(field))
        tied = [each for each in field if each.estimate.value == top.estimate.value]
        # Equal scores can come from different questions, so a lead that is clear for one need not be for all.
        front = [each for each in field if not all(self._beats(first, each) for first in tied)]
        names, close = (listed((field[e].name for e in runs), 3) for runs in (tied, front[len(tied) :]))
        where = " on a long history" if listing is self.basis.long else ""
        value = score_text(top)
        most = "the most answers right" if self.basis.is_read else "the highest score"
        if len(field) == 1:
            right = " right" if self.basis.is_read else ""
            lead = f"{names} is the only product{' left' * is_narrowed} with a score{where} ({value}{right})"
        else:
            verb = "gets" if len(tied) == 1 else "tie for"
            among = f"Of the {len(field)} products{' left' * is_narrowed} with a score, "
            among = among if is_partial else "Of the products left, " * is_narrowed
            lead = f"{among}{names} {verb} {most}{where} ({value})"
            if close:
                lead += f", but the lead over {close} is too close to call"
            elif others := [profile.name for run, profile in field.items() if run not in tied]:
                rest = "the others" if among else "the other products"
                lead += f", clearly ahead of {others[0] if len(others) == 1 else rest}"
        if keywords := listing.keywords:
            who = "it" if len(tied) == 1 else field[top].name
            lead += f"; {who} {self.against(top, keywords)} keyword search ({score_text(keywords)})"
        yield f"{lead}."
        if not self._site.is_above_floor(top):
            yield "That is not clearly better than ignoring the question."
        if leaking := [field[each].name for each in front if field[each].leaks.count]:
            yield f"Beware that {listed(leaking, 3)} leaked."

    def against(self, first: ListedRun, second: ListedRun) -> str:
        """The words that go between two ranked runs' names."""
        if self._beats(first, second):
            return "clearly beats"
        return "is clearly behind" if self._beats(second, first) else "cannot be told apart from"

    def unmeasured_defaults(self) -> list[str]:
        """The products that have no score in the mode in which their makers ship them."""
        notes, ready = self._site.standings.settings.systems, self._site.ready
        own = [(each, notes.get(each.path.rpartition("/")[2], FolderNote())) for each in ready]
        waiting = [
            n.title or each.name for each, n in own if n.default_mode and owner(each.path) == BOARD_LOGIN
        ]
        reduced = [e.described.title for e in self.products if e.described.shown_as.default_mode is False]
        measured = {
            each.described.title
            for each in self.products
            if each.described.shown_as.default_mode and each.ranked(self.basis.main)
        }
        return sorted({*reduced, *waiting} - measured, key=str.casefold)

    def rival(self, profile: Profile) -> Profile | None:
        """Whom a row's link sets it beside: the first other row that has a score."""
        return next((each for each in self.scored if each is not profile), None)

    def time_chart(self) -> Chart | None:
        """The main score against the time that a query takes."""
        names = {run: each.label for each in self.scored if (run := each.ranked(self.basis.main))}
        return cost_chart(self.basis.main, "query_ms_p50", names)

    def size_chart(self) -> Chart | None:
        """The public scores of the rows that have two sizes or more; if no product has, the baselines'."""
        sizes = history_sizes(self._site, self.basis.public)

        def lines(shown: Sequence[Profile]) -> dict[ListedRun, str]:
            runs = {p: [r for size, _ in sizes if (r := p.ranked(size)) and r.witnessed] for p in shown}
            return {run: each.label for each, theirs in runs.items() if theirs[1:] for run in theirs}

        return size_chart(sizes, lines(self.rows if lines(self.products) else self.baselines))

    @cached_property
    def by_type(self) -> dict[Profile, dict[str, Score]]:
        """The main score for each type of question, if the key gives types."""
        benchmark = self.basis.main.board.benchmark
        if benchmark is None or not 1 < len(types := benchmark.tags().get("type", [])) <= MOST_TYPES:
            return {}
        metric = find_metric(benchmark.manifest.headline)
        marks = {name: benchmark.tagged("type", name) for name in types}
        return {
            each: {name: score for name in types if (score := run.run.graded.score(metric, marks[name]))}
            for each in self.scored
            if (run := each.ranked(self.basis.main)) and run.run.graded
        }
