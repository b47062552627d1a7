"""Every file can be imported on Windows, and so every test can be collected there."""

import ast

from launchers.bootstrap import ROOT

NOT_ON_WINDOWS = {"curses", "fcntl", "grp", "posix", "pty", "pwd", "resource", "termios", "tty"}


def always_imported(path):
    for statement in ast.parse(path.read_bytes()).body:
        if isinstance(statement, ast.Import):
            yield from (alias.name for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom):
            yield statement.module


def test_what_windows_lacks_is_imported_only_where_it_is_used():
    folders = ("benchmarks", "launchers", "party", "tests")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert [path for path in files if NOT_ON_WINDOWS.intersection(always_imported(path))] == []
