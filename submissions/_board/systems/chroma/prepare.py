"""Save the embedding model in $MEMBOARD_SYSTEM_HOME, so that the adapter needs no network."""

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


def save_embedder(folder: Path) -> None:
    """Save the model's files side by side, as Chroma's MiniLM function expects them."""
    from huggingface_hub import hf_hub_download

    with tempfile.TemporaryDirectory() as cache:
        for name in FILES:
            target = folder / Path(name).name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(hf_hub_download(EMBEDDER, name, revision=REVISION, cache_dir=cache), target)


if __name__ == "__main__":
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    save_embedder(Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "embedder" / "onnx")
