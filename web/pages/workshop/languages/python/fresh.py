"""Undoes what one round did to Python, far faster than starting Python again."""

import builtins
import gc
import os
import shutil
import sys
import tempfile
from operator import is_


class FreshStart:
    def __init__(self) -> None:
        self.folder = tempfile.mkdtemp()
        os.chdir(self.folder)
        self.lists = [(each, each.copy()) for each in (sys.path, sys.argv, sys.meta_path)]
        self.recursion_limit = sys.getrecursionlimit()
        self.modules = sys.modules
        # Each module by its name, with its globals and a copy of them from when it was new.
        self.kept: dict[str, tuple[object, dict, dict]] = {}
        self.plain_import = builtins.__import__
        builtins.__import__ = self.import_and_keep
        self.keep_new_modules()

    def import_and_keep(self, name: str, globals: dict | None = None, *rest, **named) -> object:
        """Importing is slow here, so a module is kept, as it was before the program could change it."""
        module = self.plain_import(name, globals, *rest, **named)
        if globals and globals.get("__name__") == "__main__":
            self.keep_new_modules()
        return module

    def keep_new_modules(self) -> None:
        for name in self.modules.keys() - self.kept.keys() - {"__main__", "parlour"}:
            module = self.modules[name]
            names = getattr(module, "__dict__", {})
            if not str(names.get("__file__")).startswith(self.folder):
                self.kept[name] = (module, names, names.copy())
                package, _, child = name.rpartition(".")
                if package in self.kept and child in self.kept[package][1]:
                    self.kept[package][2][child] = module

    def restore(self, len=len, all=all, map=map) -> None:
        """The builtins are bound here, since the program may have replaced those too."""
        for name, (module, names, saved) in self.kept.items():
            self.modules[name] = module
            if len(names) != len(saved) or not all(map(is_, names.values(), saved.values())):
                for added in names.keys() - saved.keys():
                    del names[added]
                names.update(saved)
                self.kept[name] = (module, names, names.copy())
        self.keep_new_modules()
        for name in self.modules.keys() - self.kept.keys():
            del self.modules[name]
        for each, saved in self.lists:
            each[:] = saved
        sys.setrecursionlimit(self.recursion_limit)
        sys.settrace(None)
        sys.setprofile(None)
        gc.enable()
        os.makedirs(self.folder, exist_ok=True)
        os.chdir(self.folder)
        for entry in list(os.scandir()):
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.remove)(entry.path)
