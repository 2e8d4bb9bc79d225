"""`make site`: python -m saltmarsh_tui.site.build PYODIDE OUT, where PYODIDE is the folder of its npm package."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import Distribution, distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import FileSystemLoader
from markupsafe import Markup

from saltmarsh_tui.web.players_page import players_page
from saltmarsh_tui.web.rendering import templates

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PACKAGES = ("engine", "saltmarsh_tui", "saves")
NOT_IN_THE_PROGRAM = shutil.ignore_patterns("__pycache__", "cli", "terminal", "static", "*.mjs")
ONLY_ON_A_COMPUTER = {"aiohttp", "click", "filelock", "psutil", "rich", "segno", "textual"}
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
NOT_FOR_A_BROWSER = (".pyc", ".so", ".pyd", ".pyi", ".c", ".pxd")
MOST_BYTES = 12_000_000


def _libraries(of: Distribution) -> dict[str, Distribution]:
    """All that it needs, as pip installed them. Those with a condition are extras, or for an older Python."""
    found: dict[str, Distribution] = {}
    for requirement in of.requires or []:
        if ";" not in requirement and (name := re.split(r"[^\w.-]", requirement)[0]) not in ONLY_ON_A_COMPUTER:
            library = distribution(name)
            found |= {library.name: library} | _libraries(library)
    return found


def _gather(program: Path, libraries: list[Distribution]) -> None:
    """Each library with compiled parts also holds them as Python."""
    for package in PACKAGES:
        shutil.copytree(ROOT / package, program / package, ignore=NOT_IN_THE_PROGRAM)
    for file in (file for library in libraries for file in library.files or []):
        if file.suffix not in NOT_FOR_A_BROWSER and not file.parts[0].endswith(("..", ".dist-info")):
            (program / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(str(file.locate()), program / file)


def _notices(pyodide: Path, libraries: list[Distribution]) -> str:
    runtime = json.loads((pyodide / "package.json").read_bytes())
    notices = [
        (ROOT / "engine/data/NOTICE.txt").read_text(encoding="utf-8"),
        "Pyodide {version} is under the licence {license}, and its source is at {homepage}.".format(**runtime),
        "Pyodide holds CPython, which is under the Python Software Foundation License. Some modules are compiled here.",
    ]
    for library in libraries:
        texts = [file.read_text() for file in library.files or [] if file.name.upper().startswith("LICEN")]
        notices.append("\n\n".join([f"{library.name} {library.version}", *texts]))
    return f"\n\n{'=' * 80}\n\n".join(notices)


def _archive(folder: Path) -> bytes:
    """A line of JSON with each file's name and size, and then their bytes. static/archive.js reads it."""
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()
    }
    index = json.dumps([(name, len(data)) for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _write_pages(site: Path) -> None:
    """The site's link.js takes the place of the server's, and that is all the difference that the pages see."""
    for static in (HERE.parent / "web/static", HERE / "static"):
        shutil.copytree(static, site / "static", dirs_exist_ok=True)
    shutil.copy(HERE.parent / "export/sea_drawing.css", site / "static")
    pages = templates().overlay(loader=FileSystemLoader([HERE / "templates", HERE.parent / "web/templates"]))
    for name, page in (("index.html", pages.get_template("loading.html").render()), ("players.html", players_page())):
        (site / name).write_text(pages.get_template(name).render(token="", page=Markup(page)), encoding="utf-8")


def pack(site: Path) -> int:
    """Add the one download that holds all the rest, and the service worker that keeps it. Returns their size."""
    whole = _archive(site)
    packed = gzip.compress(whole, mtime=0)  # not every host would compress it
    release = {"name": f"{sha256(whole).hexdigest()[:16]}.release", "size": len(packed)}
    (site / str(release["name"])).write_bytes(packed)
    reader = (HERE / "static/archive.js").read_text(encoding="utf-8").replace("export ", "")  # it cannot import
    worker = f"const RELEASE = {json.dumps(release)};\n\n{reader}\n{(HERE / 'service-worker.js').read_text('utf-8')}"
    return len(packed) + (site / "service-worker.js").write_bytes(worker.encode())


def build(pyodide: Path, out: Path) -> int:
    libraries = [library for _, library in sorted(_libraries(distribution("saltmarsh")).items())]
    with TemporaryDirectory() as temporary:
        program, site = Path(temporary, "program"), Path(temporary, "site")
        (python := site / "python").mkdir(parents=True)
        _gather(program, libraries)
        subprocess.run(["node", HERE / "precompile.mjs", pyodide, program, python], check=True)
        (python / "program.archive").write_bytes(_archive(program))
        for name in RUNTIME:
            shutil.copyfile(pyodide / name, python / name)
        (site / "notices.txt").write_text(_notices(pyodide, libraries), encoding="utf-8")
        _write_pages(site)
        if (size := pack(site)) > MOST_BYTES:
            sys.exit(f"The download would be {size:,} bytes, and the limit is {MOST_BYTES:,}.")
        if (out / "service-worker.js").exists():
            shutil.rmtree(out)
        shutil.copytree(site, out)
    return size


if __name__ == "__main__":
    pyodide, out = (Path(each).resolve() for each in sys.argv[1:])
    print(f"The site is in {sys.argv[2]}. It is {build(pyodide, out) / 1e6:.1f} MB to download.")
