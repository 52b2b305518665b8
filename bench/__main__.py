"""Runs every module here that has a main(), or those named. Options after a name go to that benchmark."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import psutil

import bench


def main() -> None:
    names = [module.name for module in iter_modules(bench.__path__) if module.name != "__main__"]
    modules = {name: import_module(f"bench.{name}") for name in names}
    known = [name for name in names if hasattr(modules[name], "main")]
    chosen: list[list[str]] = []
    for word in sys.argv[1:] or known:
        if word in known:
            chosen.append([word])
        elif chosen:
            chosen[-1].append(word)
        else:
            sys.exit(f"Usage: make bench ARGS='NAME [OPTIONS] ...', where NAME is one of: {', '.join(known)}")
    for sys.argv in chosen:
        print(f"\n== {sys.argv[0]} ==", flush=True)
        psutil.cpu_times_percent()
        modules[sys.argv[0]].main()
        if stolen := getattr(psutil.cpu_times_percent(), "steal", 0):
            print(f"Other virtual machines took {stolen:.0f}% of the processor meanwhile.")


main()
