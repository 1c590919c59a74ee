"""Install PostgreSQL and download the embedder into $MEMBOARD_SYSTEM_HOME."""

import os
from pathlib import Path

import postgres

EMBEDDER = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"


def models() -> Path:
    """The Hugging Face cache that holds the embedder."""
    return Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "models"


def download_embedder() -> None:
    """Fetch the pinned revision, and file it as `main`, which is what fastembed asks for."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download

    files = ["*.json", "onnx/model.onnx"]
    snapshot = snapshot_download(EMBEDDER, revision=REVISION, allow_patterns=files, cache_dir=models())
    refs = Path(snapshot).parents[1] / "refs"
    refs.mkdir(exist_ok=True)
    (refs / "main").write_text(REVISION)


if __name__ == "__main__":
    postgres.install()
    download_embedder()
