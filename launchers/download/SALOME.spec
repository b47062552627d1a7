# PyInstaller's recipe, which build.py runs. PyInstaller defines the names that are not imported.
import shutil
import sys
from pathlib import Path

from launchers.bootstrap import ROOT
from launchers.download import HERE, contents, icon, licences

ON_MACOS = sys.platform == "darwin"
work, dist = Path(workpath), Path(DISTPATH)
picture = str(icon.write(work / "SALOME.png"))

found = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=contents.LEFT_OUT,
)
program = EXE(
    PYZ(found.pure),
    found.scripts,
    name="SALOME",
    exclude_binaries=True,
    # Without a console, Windows would give the command line no output and no exit status.
    console=not ON_MACOS,
    icon=None if sys.platform == "linux" else picture,
)
files = COLLECT(program, found.binaries, found.datas, name="SALOME")

# The folder that is packed.
download = dist / "download"
if ON_MACOS:
    plist = {"LSUIElement": True}
    BUNDLE(files, name="SALOME.app", icon=picture, bundle_identifier="party.salome", info_plist=plist)
    download.mkdir()
    (dist / "SALOME.app").rename(download / "SALOME.app")
else:
    (dist / "SALOME").rename(download)
if sys.platform == "linux":
    # A Linux executable cannot hold its icon.
    shutil.copy(picture, download)
licences.write(download / "licences", [Path(each[1]) for each in found.pure + found.binaries])
