"""`memboard explain`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
from typer import Argument, Option

from verifier.cli import options
from verifier.cli.compare import gap_text, warn_of_failed_checks
from verifier.cli.console import ProgressLine, notify, say, say_json
from verifier.cli.reports import score_text, table_lines
from verifier.cli.runs import chosen_system
from verifier.formats.limits import TIMEOUT
from verifier.formats.problems import MemboardError, printable
from verifier.scoring.failures import FAILURES, KINDS

if TYPE_CHECKING:
    from verifier.diagnosis.explaining import Answer, Item, MarkerPlace, QueryStory, RunStory
    from verifier.diagnosis.replaying import Replayed

_EXAMPLES = 2
_TEXT_CHARACTERS = 400


def explain(
    path: Annotated[Path, Argument(metavar="RUN", help="A run's folder, or a result that `eval` saved.")],
    q: Annotated[str | None, Argument(metavar="[Q]", help="One query. Default: the whole run.")] = None,
    replay: Annotated[
        bool, Option("--replay", help="Ask failed queries again, with only their gold written.")
    ] = False,
    system: options.SystemName = None,
    command: options.Command = None,
    settings: options.Settings = None,
    allow_network: Annotated[
        bool, Option("--allow-network", help="Let the run's own system reach the network in a replay.")
    ] = False,
    timeout: options.Timeout = TIMEOUT,
    llm: options.Llm = None,
    model: options.ModelName = None,
    embedding_model: options.EmbeddingModel = None,
    max_llm_tokens: options.MaxLlmTokens = None,
    corrected: options.Corrected = True,
    as_json: options.Json = False,
    board: options.Board = None,
) -> int:
    """Show one query with its gold and what came back, or sort a whole run's failures by cause.

    --replay starts the run's own system in the sandbox; or, with --system or --command, yours outside it.

    Example: memboard explain fixtures/honest w01/0
    """
    from verifier.diagnosis.explaining import Explainer
    from verifier.diagnosis.results import open_runs

    own = system is not None or command is not None
    chosen_model = options.chosen_model(llm, model, embedding_model, max_llm_tokens)
    if (not replay and (own or allow_network or chosen_model)) or (settings and not own):
        raise MemboardError(
            "--system, --command, --llm and --allow-network need --replay; --set needs a system."
        )
    [run] = open_runs([path], board, corrected, notify)
    explainer = Explainer(run.graded, run.rows, run.read_worlds())
    story = explainer.run() if q is None else explainer.query(q)
    replayed: list[Replayed] = []
    if replay:
        from verifier.diagnosis import replaying
        from verifier.sandbox.recorded import Subject

        if questions := replaying.replayable(explainer, q):
            subject = (
                Subject(
                    chosen_system(run.root, system, command, chosen_model),
                    options.parse_settings(settings),
                    timeout,
                )
                if own
                else replaying.own_system(run, allow_network, timeout, notify, chosen_model)
            )
            replayed = replaying.replay(explainer, questions, subject, notify, ProgressLine())
    if as_json:
        say_json(msgspec.to_builtins(story) | ({"replay": replayed} if replay else {}))
    else:
        say("\n".join([*_lines(story), *(_replay_lines(replayed) if replay else ())]))
    return warn_of_failed_checks(run)


def _lines(story: "RunStory | QueryStory") -> Iterator[str]:
    from verifier.diagnosis.explaining import RunStory

    return _run_lines(story) if isinstance(story, RunStory) else _query_lines(story)


def _run_lines(story: "RunStory") -> Iterator[str]:
    total, failed = sum(story.counts.values()), sum(story.counts.get(kind, 0) for kind in FAILURES)
    yield f"{story.headline} on {story.manifest}: {score_text(story.score, 4)}"
    yield f"{failed:,} of {total:,} queries fall short. Each is counted once, under the first that applies."
    rows = [
        (f"  {kind}", f"{count:,}", f"{count / total:.1%}", KINDS[kind], " ".join(queries[:_EXAMPLES]))
        for (kind, count), queries in zip(story.counts.items(), story.queries.values(), strict=True)
        if count or kind != "uncounted"
    ]
    yield from table_lines([("  kind", "queries", "share", "meaning", "such as"), *rows])
    if story.cut_rows:
        yield (
            f"Of the replies that lack their gold, the budget cut {story.cut_rows:,}. What lay past it is "
            "not kept, and may have held the gold: try fewer or shorter passages."
        )
    yield "`memboard explain RUN Q` shows one of them."
    if story.by_type:
        yield from _type_lines(story)
    if story.by_age:
        yield "\nBy the third of the history that holds a query's last gold item, with 95% intervals:"
        thirds = [(f"  {each.age}", f"{each.queries:,}", score_text(each.score, 4)) for each in story.by_age]
        yield from table_lines([("  third", "queries", story.headline), *thirds])
    if story.stressors:
        yield "\nEach stressor's effect, with 95% intervals. Levels are different worlds, so are not paired."
        rows_of_effects = [
            (
                f"  {each.tag}",
                each.level,
                str(each.clusters),
                score_text(each.score, 4),
                gap_text(each.change) if each.change else "",
            )
            for each in story.stressors
        ]
        heading = ("  stressor", "level", "worlds", story.headline, "change from the lowest level")
        yield from table_lines([heading, *rows_of_effects])


def _type_lines(story: "RunStory") -> Iterator[str]:
    yield "\nBy type of question, with 95% intervals:"
    rows = [
        (
            f"  {each.type}",
            f"{each.score.n:,}",
            score_text(each.score, 4),
            f"{each.incorrect.value:.4f}" if each.incorrect else "",
            f"{each.cause} ({each.times:,})" if each.cause else "",
        )
        for each in story.by_type
    ]
    wrong = "incorrect" if story.by_type[0].incorrect else ""
    yield from table_lines([("  type", "queries", story.headline, wrong, "commonest cause"), *rows])


def _answer_lines(answer: "Answer") -> Iterator[str]:
    found = "found:" if answer.statements else "found none."
    yield "\n" + printable(f"The reader looked for {answer.ask}, and {found}")
    rows = [
        (
            f"  {each.passage + 1:>2}",
            each.fact.marker,
            each.owner or "nobody",
            (each.date or "no date") + f" to {each.ended}" * bool(each.ended),
            each.fact.about + ", untrue" * each.fact.untrue,
            "<- its answer" * (each in answer.used),
        )
        for each in answer.statements
    ]
    if rows:
        yield from table_lines([("  passage", "value", "read as about", "dated", "really about", ""), *rows])


def _query_lines(story: "QueryStory") -> Iterator[str]:
    query = story.query
    facts: Mapping[str, str | None] = {
        "tenant": query.tenant,
        "at": query.at,
        "as_of": query.as_of,
        "known_as_of": query.known_as_of,
    }
    yield printable(f"{query.q}: {query.text}")
    for pairs in (facts, story.tags) if story.tags else (facts,):
        yield "  " + printable("  ".join(f"{name}={value}" for name, value in pairs.items() if value))
    if story.expect == "canary":
        yield "This is a canary: its gold was drawn by lot, and no system can know it."
    scores = "" if story.value is None else f" It scores {story.value:.4g}."
    if story.answer:
        yield f"Result: {story.answer.result}.{f' Cause: {story.kind}.' * (story.kind != 'right')}{scores}"
    else:
        yield f"Result: {story.kind} ({KINDS[story.kind]}).{scores}"
    if story.reason:
        yield story.reason
    got = story.verdict or f"the error {story.error}"
    yield printable(f"The key expects: {story.expect}. The row gives: {got}.")
    if story.budget is not None:
        yield (
            f"Markers, the invented names, are shown as [rank role: name]. The first {story.cut_off} count, "
            f"within {story.budget:,} characters."
        )
    if story.leaks:
        yield printable("Leaked: " + ", ".join(f"{leak.name} ({leak.why})" for leak in story.leaks))
    if story.answer:
        yield from _answer_lines(story.answer)
    for title, items in (("Gold", story.gold), ("Returned", story.returned)):
        yield f"\n{title}:" if items else f"\n{title}: nothing"
        for item, line in zip(items, table_lines([_item_row(item) for item in items]), strict=True):
            yield line
            if items is story.returned and item is _last_counted(story):
                yield f"  ---- the cut-off: the headline reads the first {story.cut_off} ----"
    if story.cut:
        yield f"  ---- cut at the budget: the reply had {story.cut:,} more characters ----"


def _last_counted(story: "QueryStory") -> "Item | None":
    """The returned item in which the headline stops reading, if the ranking goes on from there."""
    if len(story.ranking) <= story.cut_off:
        return None
    last = story.ranking[story.cut_off - 1]
    return next(item for item in story.returned if last in (item.id, *(m.marker for m in item.markers)))


def _item_row(item: "Item") -> tuple[str, ...]:
    day = (item.at or "")[:10]
    # Where the passage of an id starts with its date, once is enough.
    written = () if item.id is None else (item.id, "" if item.text.startswith(day) else day)
    return f"  {item.rank or '-':>2}", "" if item.role == "other" else item.role, *written, _item_text(item)


def _item_text(item: "Item") -> str:
    """What is scored is shown whole, with its markers marked. Any other text is cut short."""
    text, start, marked = item.text, 0, ""
    for mention in item.markers:
        marked, start = marked + text[start : mention.start] + _mention_text(mention, text), mention.end
    if item.read is not None:
        past = "[past the budget] " if item.read < len(text) else ""
        marked, start = marked + text[start : item.read] + past, item.read
    return marked + text[start : start + _TEXT_CHARACTERS] + "..." * (len(text) > start + _TEXT_CHARACTERS)


def _mention_text(mention: "MarkerPlace", text: str) -> str:
    role = "" if mention.role == "other" else f" {mention.role}"
    return f"[{mention.rank or '-'}{role}: {text[mention.start : mention.end]}]"


def _replay_lines(replayed: Sequence["Replayed"]) -> Iterator[str]:
    from verifier.diagnosis.replaying import FINDINGS

    if not replayed:
        yield "\nThere is nothing to replay: no query here failed to bring back its gold."
        return
    yield f"\nAsked again with only the gold written ({len(replayed):,} in all):"
    rows = []
    for finding, meaning in FINDINGS.items():
        if kinds := Counter(each.kind for each in replayed if each.finding == finding):
            were = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
            rows.append((f"  {finding}", f"{kinds.total():,}", f"{meaning} ({were})"))
    yield from table_lines(rows)
    if any(each.finding == "stored" for each in replayed):
        yield "A system that always returns its nearest items cannot miss here, so `stored` is a low bar."
