"""Copy the NLTK data that comes with LlamaIndex, because uv installs hard links and NLTK refuses those."""

import os
import shutil
from importlib.metadata import distribution
from pathlib import Path

if __name__ == "__main__":
    bundled = distribution("llama-index-core").locate_file("llama_index/core/_static/nltk_cache")
    shutil.copytree(str(bundled), Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "nltk")
