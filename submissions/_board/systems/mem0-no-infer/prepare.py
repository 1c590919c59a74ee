"""Save the embedder, the lemmatiser and the stop words in $MEMBOARD_SYSTEM_HOME, for use offline."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = (
    "config.json",
    "onnx/model.onnx",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.txt",
)
SPACY_PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SPACY_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"


def save_embedder(folder: Path) -> None:
    """Save the model's files in the layout that fastembed reads."""
    from huggingface_hub import hf_hub_download

    with tempfile.TemporaryDirectory() as cache:
        for name in FILES:
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(hf_hub_download(EMBEDDER, name, revision=REVISION, cache_dir=cache), target)


def save_lemmatiser(folder: Path) -> None:
    """Unpack conda-forge's package of the spaCy model that mem0 loads, which PyPI does not carry."""
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    url = f"{Channel('conda-forge').base_url.rstrip('/')}/{SPACY_PACKAGE}"
    digest, _ = asyncio.run(download_and_extract(Client(), url, folder))
    if digest.hex() != SPACY_SHA256:
        shutil.rmtree(folder)
        raise SystemExit(f"{url} has SHA-256 {digest.hex()}, not {SPACY_SHA256}. Try again.")


def save_stop_words(folder: Path) -> None:
    """Write an English stop list, the one file that fastembed's BM25 reads from its model folder."""
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "english.txt").write_text("\n".join(STOPWORDS_EN_PLUS), encoding="utf-8")


if __name__ == "__main__":
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    home = Path(os.environ["MEMBOARD_SYSTEM_HOME"])
    save_embedder(home / "embedder")
    save_lemmatiser(home / "spacy")
    save_stop_words(home / "bm25")
