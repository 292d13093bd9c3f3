"""What a frozen program needs and no import statement shows: data, commands and the PNG's font."""

from importlib.util import find_spec

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

datas = collect_data_files("nookopoly", excludes=["**/__pycache__"])
hiddenimports = collect_submodules("nookopoly.cli.commands")
if find_spec("fontpkg_arimo"):
    datas += collect_data_files("fontpkg_arimo")
    hiddenimports.append("fontpkg_arimo")
