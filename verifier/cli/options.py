"""Arguments and options that several commands take."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from verifier.cli import completion
from verifier.cli.verify import HELP
from verifier.formats.problems import MemboardError, quote
from verifier.formats.yaml_text import plain_value

if TYPE_CHECKING:
    from verifier.adapters.model import Model

Board = Annotated[Path | None, Option("--board", metavar="DIR", help=HELP["board"])]
Json = Annotated[bool, Option("--json", help=HELP["json"])]
Corrected = Annotated[bool, Option("--corrected/--original", help=HELP["corrected"])]
Submitter = Annotated[str, Option(metavar="LOGIN", help="Your GitHub login.")]
Force = Annotated[bool, Option("--force", help="Replace what an earlier command wrote there.")]
RunOut = Annotated[
    Path | None,
    Option(metavar="DIR", help="The run's folder. Default: submissions/LOGIN/runs/SYSTEM-VERSION-MANIFEST."),
]
RunPath = Annotated[Path, Argument(metavar="RUN", help="A run's folder.")]
ManifestName = Annotated[
    str,
    Argument(
        metavar="MANIFEST", help="A name from `memboard manifest list`.", autocompletion=completion.manifests
    ),
]
SystemName = Annotated[
    str | None,
    Option(
        "--system",
        metavar="NAME|FOLDER|module:Class",
        help="A baseline, a system folder or a class.",
        autocompletion=completion.baselines,
    ),
]
Command = Annotated[str | None, Option(metavar="CMD", help="A program that speaks the adapter protocol.")]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="A setting. May be repeated.")
]
Timeout = Annotated[float, Option(metavar="S", min=0.001, help="Seconds that one request may take.")]
Llm = Annotated[
    str | None,
    Option(
        "--llm",
        metavar="URL",
        help="An OpenAI-compatible endpoint for the system's model. Its key is read from MEMBOARD_LLM_KEY.",
    ),
]
ModelName = Annotated[str | None, Option("--model", metavar="NAME", help="The model at --llm.")]
EmbeddingModel = Annotated[
    str | None,
    Option(
        "--embedding-model", metavar="NAME", help="An embedding model at --llm. It replaces memboard's own."
    ),
]
MaxLlmTokens = Annotated[
    int | None, Option("--max-llm-tokens", metavar="N", min=1, help="Stop once the system has used N tokens.")
]


def chosen_model(llm: str | None, name: str | None, embedding: str | None, cap: int | None) -> "Model | None":
    """What --llm and its fellow options name, if anything."""
    from verifier.adapters.model import MODEL_FLAGS, Model

    if llm is not None and (name is not None or embedding is not None):
        return Model(llm, name, embedding, cap)
    if any(given is not None for given in (llm, name, embedding, cap)):
        raise MemboardError(f"A model needs both its endpoint and its name. Give {MODEL_FLAGS}.")
    return None


def parse_settings(given: Sequence[str] | None) -> dict[str, Any]:
    """KEY=VALUE pairs. A value is a number, true or false if it would be written back the same; else text."""
    settings: dict[str, Any] = {}
    for pair in given or ():
        key, equals, text = pair.partition("=")
        if not key or not equals:
            raise MemboardError("--set takes KEY=VALUE, such as --set k1=0.9.")
        if key in settings:
            raise MemboardError(f"--set gives {quote(key)} twice. Keep one.")
        value = plain_value(text)
        # 1.10 is a version far more often than it is 1.1. And 123e4567, too large for a float, is a hash.
        is_text = value is None or (
            isinstance(value, float) and (math.isinf(value) if "e" in text.lower() else repr(value) != text)
        )
        settings[key] = text if is_text else value
    return settings
