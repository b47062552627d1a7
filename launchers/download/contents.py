"""What the download holds beyond the imports that PyInstaller can follow, and what it leaves."""

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from launchers.bootstrap import ROOT

# Imported by libraries for features that the server does not use.
LEFT_OUT = [
    *("_curses", "curses", "readline", "tkinter"),
    *("dns", "pip", "pkg_resources", "setuptools"),
    # Photos are only ever JPEG, PNG or WebP, and nothing is drawn on them.
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk"),
]
# The endings of the files in `party` that are not Python.
_KINDS = ("jpg", "json", "txt", "typ")


def modules() -> list[str]:
    """The modules that PyInstaller cannot find: those imported by name or run as processes."""
    own = (path.relative_to(ROOT).with_suffix("") for path in sorted(ROOT.glob("party/**/*.py")))
    return [
        *(".".join(path.parts).removesuffix(".__init__") for path in own),
        *(f"eventlet.hubs.{hub}" for hub in ("epolls", "kqueue", "poll", "selects")),
        *collect_submodules("wakepy"),
        # Its modules are compiled, so their imports cannot be followed.
        *collect_submodules("chardet"),
        "engineio.async_drivers.eventlet",
        "symspellpy",
    ]


def data() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes to. `party` is laid out as in a wheel."""
    own = (path for kind in _KINDS for path in ROOT.glob(f"party/**/*.{kind}"))
    return [
        *((str(path), str(path.parent.relative_to(ROOT))) for path in own),
        *((str(ROOT / each), str(Path("party", each))) for each in ("static/dist", "templates")),
        *collect_data_files("wordfreq", includes=["data/large_en.*", "data/large_es.*"]),
        *collect_data_files("symspellpy", includes=["frequency_bigram*"]),
        *collect_data_files("unicode_rbnf"),
        *collect_data_files("chardet"),
        *copy_metadata("symspellpy"),
    ]
