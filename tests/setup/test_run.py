"""`python3 run.py`, in real copies of the project."""

import ast
import subprocess
import sys

import psutil
import pytest

from launchers.bootstrap import ROOT
from launchers.bootstrap.messages import ENGLISH, SPANISH
from tests.setup.checkout import finish
from tests.support.systems import posix_only

pytestmark = [posix_only, pytest.mark.release]

PATH_FILE = ".venv/lib/*/site-packages/*salome*.pth"


def test_a_first_start_explains_itself_in_both_languages_and_leaves_stdout_to_json(first_start):
    _, start = first_start
    assert start.served, start.stderr
    assert SPANISH["first_start"] in start.stderr
    assert ENGLISH["first_start"] in start.stderr


def test_a_second_start_makes_no_network_call(installed, offline):
    start = installed.start(env=offline.env)
    assert start.served, start.stderr
    assert offline.calls == 0
    assert ENGLISH["ready"] not in start.stderr


def test_a_failed_first_start_says_why_and_the_next_one_tries_again(clone, offline):
    failed = clone.start("--lang", "en", env=offline.env)
    assert (failed.status, failed.stdout) == (1, "")
    assert ENGLISH["offline"] in failed.stderr.splitlines()[-1]
    assert SPANISH["offline"] not in failed.stderr

    assert clone.start().served


def test_an_edit_is_rebuilt_once_even_by_two_starts_at_a_time(installed):
    installed.edit_phone_page('console.log("freshly edited");')
    processes = [installed.launch(f"--data=data-{number}") for number in range(2)]
    starts = [finish(process) for process in processes]
    assert all(start.served for start in starts), starts
    assert sum(ENGLISH["updating"] in start.stderr for start in starts) == 1
    assert "freshly edited" in installed.phone_bundle()


def test_a_rebuild_that_fails_warns_and_starts_what_is_there(installed, offline):
    before = installed.phone_bundle()
    installed.edit_phone_page('console.log("freshly edited");')
    start = installed.start(env=offline.env)
    assert start.served, start.stderr
    assert ENGLISH["not_updated"] in start.stderr
    assert installed.phone_bundle() == before


def test_a_file_left_by_finder_asks_for_no_rebuild(installed, offline):
    (installed.folder / "static/src/.DS_Store").touch()
    assert installed.start(env=offline.env).served
    assert offline.calls == 0


def test_a_moved_folder_runs_its_own_code_in_the_callers_folder(installed, offline, tmp_path):
    (tmp_path / "party.py").write_text("raise SystemExit('the wrong party')")
    with (installed.folder / "party/__init__.py").open("a") as package:
        package.write("\nopen('ran here', 'w').close()\n")
    assert installed.start(env=offline.env).served
    assert (tmp_path / "ran here").exists()


def test_a_python_that_has_moved_is_linked_again_without_the_network(installed, offline):
    python = installed.folder / ".venv/bin/python"
    python.unlink()
    python.symlink_to(installed.folder / "uninstalled/python")
    start = installed.start(env=offline.env)
    assert start.served, start.stderr
    assert offline.calls == 0


def test_a_path_file_that_the_locale_cannot_read_is_mended_without_the_network(installed, offline):
    (file,) = installed.folder.glob(PATH_FILE)
    file.write_text("/home/Álvaro/salomé", encoding="utf-8")
    start = installed.start(env=offline.env | {"LC_ALL": "C"})
    assert start.served, start.stderr
    assert offline.calls == 0


def test_an_install_names_its_folder_in_a_way_that_any_locale_can_read(first_start, tmp_path):
    checkout, _ = first_start
    (file,) = checkout.folder.glob(PATH_FILE)
    assert file.read_bytes().isascii()
    command = [checkout.folder / ".venv/bin/python", "-c", "import party; print(party.__file__)"]
    found = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    assert found.startswith(str(checkout.folder))


def test_an_environment_whose_python_dies_as_it_starts_is_made_anew(installed, offline):
    (file,) = installed.folder.glob(PATH_FILE)
    file.write_text("import os; os._exit(1)")
    assert ENGLISH["first_start"] in installed.start(env=offline.env).stderr
    assert not file.exists()


def test_packages_built_for_another_python_are_not_started(installed, offline):
    stamp = installed.folder / ".venv/setup.stamp"
    stamp.write_text(".another-abi.so " + stamp.read_text().split()[1])
    start = installed.start(env=offline.env)
    assert start.status == 1
    assert ENGLISH["first_start"] in start.stderr


def test_the_server_takes_over_the_process_so_that_signals_reach_it(installed):
    with installed.launch() as process:
        try:
            assert process.stdout.readline()
            command = psutil.Process(process.pid).cmdline()
            assert str(installed.folder / "run.py") not in command
        finally:
            process.kill()


def test_stopping_a_first_start_ends_with_status_0(clone, offline):
    with clone.launch("--lang=en", env=offline.env) as process:
        assert ENGLISH["first_start"] in process.stderr.readline()
        process.terminate()
        assert process.stderr.read().strip() == ENGLISH["interrupted"]
    assert process.returncode == 0


def test_an_old_python_is_told_which_one_is_needed():
    ast.parse((ROOT / "run.py").read_text(encoding="ascii"), feature_version=(3, 4))
    pretend = "import runpy, sys; sys.version_info = (3, 9); runpy.run_path('run.py')"
    result = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True)
    assert result.returncode == 1
    assert b"needs Python 3.10" in result.stderr
