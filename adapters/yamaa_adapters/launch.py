"""Starts an adapter on any interpreter, whether or not this package is installed there.

Usage: python launch.py MODULE
"""

import gc
import importlib
import sys
from pathlib import Path
from types import ModuleType

HERE = Path(__file__).resolve().parent

# Only this package becomes importable. Our site-packages would shadow that interpreter's yamaa,
# and this folder would shadow the libraries after which adapters are named.
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != HERE]
sys.modules["yamaa_adapters"] = ModuleType("yamaa_adapters")
sys.modules["yamaa_adapters"].__path__ = [str(HERE)]

if __name__ == "__main__":
    # The collector would walk each library again and again while it loads, and once more at exit.
    gc.disable()
    adapter = importlib.import_module(f"yamaa_adapters.{sys.argv[1]}")
    gc.freeze()
    gc.enable()
    adapter.main()
