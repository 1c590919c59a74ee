"""Install PostgreSQL and download the embedder into $MEMBOARD_SYSTEM_HOME."""

import os
from pathlib import Path

import postgres

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"


def embedder_folder() -> Path:
    """Where the embedder's files are kept."""
    return Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "embedder"


def download_embedder() -> None:
    """Fetch the pinned revision of the model and its tokenizer."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download

    files = ["*.json", "onnx/model.onnx"]
    snapshot_download(EMBEDDER, revision=REVISION, allow_patterns=files, local_dir=embedder_folder())


if __name__ == "__main__":
    postgres.install()
    download_embedder()
