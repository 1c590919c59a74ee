"""The system that a run names, made ready to play again as it was set then."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from verifier.adapters.connecting import require_extra
from verifier.adapters.model import Model
from verifier.adapters.systems import Runnable
from verifier.board.challenges import NEEDS_NETWORK, why_unrunnable
from verifier.formats.problems import MemboardError, Notify, quote
from verifier.formats.run import SERVED_EMBEDDER, Submission
from verifier.sandbox.bubblewrap import Limits, NoSandbox
from verifier.sandbox.confined import confine, settle
from verifier.store.tree import FolderTree

LIMITS = Limits(seconds=12 * 60 * 60)


class Subject(Struct, frozen=True):
    """A system to play to, with its settings and the seconds that a request may take."""

    system: Runnable
    config: dict[str, Any]
    timeout: float


def own_model(submission: Submission, model: Model | None, notify: Notify) -> Model | None:
    """The model to play a run's system with. Raises MemboardError unless it is the run's own."""
    reported = submission.reported
    embedding = None if reported.embedding_model == SERVED_EMBEDDER else reported.embedding_model
    if not (reported.metered and (reported.model or embedding)):
        if model:
            notify("The run was made with no model, so its system is given none.")
        return None
    if model is None or (model.name, model.embedding) != (reported.model, embedding):
        named = {"--model": reported.model, "--embedding-model": embedding}
        flags = (f"{flag} {quote(name, 200)}" if name else f"no {flag}" for flag, name in named.items())
        raise MemboardError(f"The run needs its own model. Give --llm URL, with {' and '.join(flags)}.")
    require_extra("llm", "--llm")
    return model


def recorded_system(
    root: Path,
    submission: Submission,
    network: bool,
    timeout: float,
    notify: Notify,
    instead: str,
    model: Model | None = None,
) -> Subject:
    """A run's system, checked against its digest, in the sandbox. `instead` is the remedy if it cannot be."""
    recorded, reason = submission.system, why_unrunnable(FolderTree(root), submission)
    if reason == NEEDS_NETWORK and not network:
        raise MemboardError(f"The run is not played again: {reason}. If you trust it, add --allow-network.")
    if reason not in (None, NEEDS_NETWORK) or recorded.source is None:
        raise MemboardError(f"The run cannot be played again: {reason}. {instead}")
    model = own_model(submission, model, notify)
    try:
        system = confine(root, recorded.source, network, notify).runnable(LIMITS, model)
    except NoSandbox as error:
        raise MemboardError(f"{error}\n{instead}") from None
    config, described = settle(system, recorded.config, timeout)
    if described.version != recorded.version:
        then, now = quote(recorded.version or ""), quote(described.version or "")
        notify(f"The run is of version {then}, and this is version {now}, so the rows may differ.")
    return Subject(system, config, timeout)
