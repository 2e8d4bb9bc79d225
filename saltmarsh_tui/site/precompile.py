"""The part of the build that runs in Pyodide itself, since bytecode belongs to one version of Python."""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile

PROGRAM = Path("/program")
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # the rest of the header of a .pyc that has no source beside it


def _bytecode(source: bytes, name: str) -> bytes:
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def _rehearse() -> None:
    """Play far enough to fill the caches. Then import all the rest, so that what cannot run here fails the build."""
    from saltmarsh_tui.site.launch import precompiled

    with precompiled():
        from saltmarsh_tui.desk.screens import start
        from saltmarsh_tui.site.desk_worker import DeskWorker
        from saltmarsh_tui.web.rendering import templates

        worker = DeskWorker(lambda *_: None)
        start.demo(worker.tablet.desk)
        worker.page()
        for name in templates().list_templates():
            templates().get_template(name)
    for folder in ("saltmarsh_tui/desk", "saltmarsh_tui/export", "engine/importers"):
        for file in sorted((PROGRAM / folder).rglob("[!_]*.pyc")):
            import_module(".".join(file.relative_to(PROGRAM).with_suffix("").parts))
    for name in ("saltmarsh_tui.site.forecasts", "chardet", "markdown_it", "openpyxl", "tomlkit", "yaml"):
        import_module(name)


def precompile(stdlib: str) -> None:
    """Compile the program in place, and write the standard library with the modules that it uses compiled."""
    for file in list(PROGRAM.rglob("*.py")):
        file.with_suffix(".pyc").write_bytes(_bytecode(file.read_bytes(), str(file)))
        file.unlink()
    for name in [name for name in sys.modules if name.startswith("saltmarsh_tui")]:
        del sys.modules[name]  # they were read from the source that has just gone
    sys.path_importer_cache.clear()
    _rehearse()
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    path = next(each for each in sys.path if each.endswith(".zip"))
    with ZipFile(path) as old, ZipFile(stdlib, "w") as new:
        for entry in old.infolist():
            data, name = old.read(entry), f"{path}/{entry.filename}"
            entry.compress_type = 0  # the download is compressed as a whole
            if name in used:
                data, entry.filename = _bytecode(data, name), f"{entry.filename}c"
            new.writestr(entry, data)
