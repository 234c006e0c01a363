"""Compiles the catalogues before each build, also that of an editable install."""

from pathlib import Path

from babel.messages import mofile, pofile
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        for path in Path(self.root).glob("assets/lang/*.po"):
            with path.open("rb") as source, path.with_suffix(".mo").open("wb") as compiled:
                mofile.write_mo(compiled, pofile.read_po(source, abort_invalid=True))
