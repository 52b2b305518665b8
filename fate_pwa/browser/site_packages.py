"""Keeps an install from reading every archive on `sys.path` twice, which took most of its time."""

import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from site import getsitepackages
from typing import Any
from zipimport import zipimporter


class SitePackagesFinder(PathFinder):
    """Python's usual finder, knowing that the archives hold no distribution and never change."""

    @staticmethod
    def find_distributions(context: Any) -> Iterable[Any]:  # type: ignore[override]
        return PathFinder.find_distributions(type(context)(name=context.name, path=getsitepackages()))

    @staticmethod
    def invalidate_caches() -> None:
        for path, finder in list(sys.path_importer_cache.items()):
            if not isinstance(finder, zipimporter):
                del sys.path_importer_cache[path]


def search_only_there() -> None:
    sys.meta_path[:] = [SitePackagesFinder if each is PathFinder else each for each in sys.meta_path]
