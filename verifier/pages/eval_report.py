"""`eval --report`: an evaluation as one HTML file, which loads nothing and runs no script."""

from pathlib import Path

from markupsafe import Markup

from verifier.diagnosis import summary
from verifier.diagnosis.judging import Evaluation
from verifier.pages.rendering import environment
from verifier.scoring.metrics.registry import in_plain_words
from verifier.store.bundled import bundled
from verifier.store.writing import write_file


def write_report(found: Evaluation, path: Path) -> None:
    """Write the report, whole or not at all. It quotes no query and no text of a private manifest."""
    styles = (bundled("site") / name for name in ("assets/page.css", "templates/eval/report.css"))
    style = Markup("".join(each.read_text("utf-8") for each in styles))
    template = environment().get_template("eval/report.html")
    page = template.render(found=found, summary=summary, style=style, in_plain_words=in_plain_words)
    write_file(path, page.encode())
