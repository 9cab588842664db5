"""The commands of `tools/wine.py`. They run on Linux, and start Windows programs in Wine."""

from bootstrap import ROOT

WINE_DIRECTORY = ROOT / "build" / "wine"
