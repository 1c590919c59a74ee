"""`memboard round open`, `close` and `play`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from verifier.cli import options
from verifier.cli.console import notify, say
from verifier.cli.runs import verify_written
from verifier.formats.problems import MemboardError
from verifier.store.locations import find_board

Name = Annotated[str, Argument(metavar="NAME", help="The round's name, such as 2027-02.")]
Secret = Annotated[Path, Option(metavar="DIR", help="The folder of the round's secret, outside the board.")]


def open_(
    name: Name,
    like: Annotated[
        str, Option(metavar="MANIFEST", help="The generated manifest whose ranked runs get the seats.")
    ],
    secret: Secret,
    wording: Annotated[
        Path | None,
        Option(metavar="PACK", help="A wording pack that nobody has seen. Default: the public one."),
    ] = None,
    model: Annotated[str | None, Option(metavar="NAME", help="The one model that systems may call.")] = None,
    embedding_model: Annotated[
        str | None, Option(metavar="NAME", help="The one embedding model that systems may call.")
    ] = None,
    worlds: Annotated[
        int | None, Option(metavar="N", help="How many worlds to play. Default: as many as the manifest has.")
    ] = None,
    seats: Annotated[int, Option(metavar="N", help="The most systems that will be played.")] = 40,
    seconds: Annotated[int, Option(metavar="S", help="Each system's time for all the worlds.")] = 7200,
    tokens: Annotated[int, Option(metavar="N", help="Each system's model tokens in all.")] = 50_000_000,
    statement: Annotated[str | None, Option(metavar="TEXT", help="Published on the round's page.")] = None,
    board: options.Board = None,
) -> None:
    """Draw a round's secret, and publish its digest with the round's terms.

    Example: memboard round open 2027-02 --like chat-50k-v2 --secret ../secret-2027-02
    """
    from verifier.authoring.rounds import open_round

    terms = {"model": model, "embedding_model": embedding_model, "statement": statement}
    limits = {"worlds": worlds, "seats": seats, "seconds": seconds, "tokens": tokens}
    file = open_round(find_board(board), name, like, secret, wording, terms | limits)
    notify(f"Wrote {file}. Merge it by pull request.")
    notify(f"Keep {secret} private, and make a copy of it: the round cannot be played without it.")


def close(
    name: Name,
    exclude: Annotated[
        list[Path] | None, Option(metavar="RUN", help="A run to keep off the roster. May be repeated.")
    ] = None,
    statement: Annotated[
        list[str] | None, Option(metavar="TEXT", help="The published reason, once for each --exclude.")
    ] = None,
    board: options.Board = None,
) -> None:
    """Draw up a round's roster from the board as it is committed.

    Example: memboard round close 2027-02
    """
    from verifier.authoring.rounds import close_round

    runs, reasons = exclude or [], statement or []
    if len(runs) != len(reasons):
        raise MemboardError(
            "An exclusion is published with its reason. Give one --statement for each --exclude."
        )
    file, drawn = close_round(find_board(board), name, list(zip(runs, reasons, strict=True)))
    for number, seat in enumerate(drawn.roster.seats, 1):
        say(f"seat {number}  {seat.run}")
    for run, reason in drawn.unseated.items():
        say(f"no seat  {run}: {reason}")
    notify(f"Wrote {file}. Merge it by pull request.")


def play(
    name: Name,
    secret: Secret,
    llm: Annotated[str | None, Option(metavar="URL", help="Where the round's model is served.")] = None,
    board: options.Board = None,
) -> int:
    """Play every seat in the sandbox, then add the secret, the manifest and the runs. It resumes if stopped.

    Example: memboard round play 2027-02 --secret ../secret-2027-02
    """
    from verifier.sandbox.round import play_round

    root = find_board(board)
    return verify_written(root, play_round(root, name, secret, llm, notify))
