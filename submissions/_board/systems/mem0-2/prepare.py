"""Save the lemmatiser and the stop words in $MEMBOARD_SYSTEM_HOME, for use offline."""

import asyncio
import os
from pathlib import Path

SPACY_PACKAGE = "noarch/spacy-model-en_core_web_sm-3.8.0-pyhd8ed1ab_0.conda"
SPACY_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
HOME = Path(os.environ["MEMBOARD_SYSTEM_HOME"])

if __name__ == "__main__":
    from bm25s.stopwords import STOPWORDS_EN_PLUS
    from rattler import Channel, Client
    from rattler.package_streaming import download_and_extract

    # PyPI does not carry the spaCy model that mem0 loads.
    url = f"{Channel('conda-forge').base_url.rstrip('/')}/{SPACY_PACKAGE}"
    digest, _ = asyncio.run(download_and_extract(Client(), url, HOME / "spacy"))
    if digest.hex() != SPACY_SHA256:
        raise SystemExit(f"{url} has SHA-256 {digest.hex()}, not {SPACY_SHA256}. Try again.")

    # The one file that fastembed's BM25 reads from its model's folder.
    (HOME / "bm25").mkdir()
    (HOME / "bm25" / "english.txt").write_text("\n".join(STOPWORDS_EN_PLUS), encoding="utf-8")

    # rattler's threads can crash the interpreter as it shuts down.
    os._exit(0)
