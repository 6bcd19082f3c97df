"""The manual's Python blocks and the example notebook run as they stand."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

ROOT = Path(__file__).parents[3]


def blocks_of(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def test_the_blocks_that_use_the_package_run_in_order(monkeypatch):
    monkeypatch.chdir(ROOT)
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    pages = [page for page in pages if any("import thimble" in block for block in blocks_of(page))]
    assert ROOT / "docs" / "python.md" in pages
    for page in pages:
        names = {"__name__": "__main__"}
        for number, block in enumerate(blocks_of(page), 1):
            exec(compile(block, f"{page.name}, block {number}", "exec"), names)  # noqa: S102


@pytest.mark.filterwarnings("ignore:::jupyter_client", "ignore:::jupyter_core")
def test_each_cell_of_the_notebook_shows_a_picture_or_a_table(monkeypatch, tmp_path):
    for folder in ("IPYTHONDIR", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(folder, str(tmp_path))
    notebook = nbformat.read(ROOT / "hosts" / "python" / "examples" / "tour.ipynb", as_version=4)
    NotebookClient(notebook, timeout=None).execute()
    _imports, *cells = (cell for cell in notebook.cells if cell.cell_type == "code")
    for cell in cells:
        (output,) = cell.outputs
        assert {"text/html", "image/svg+xml"} & set(output.data), cell.source
