"""One Java compiler for many builds. Starting it takes longer than a build does."""

import subprocess
from contextlib import ExitStack
from pathlib import Path

SOURCE = Path(__file__).with_name("WarmJavac.java")


class WarmJavac(ExitStack):
    """Owns the compiler's process, which the first build starts."""

    _process = None

    def run(self, command):
        """It takes the product's own command, and answers as `run_compiler` does."""
        javac, *words = command
        if not self._process:
            for_its_jvm = [word[2:] for word in words if word.startswith("-J")]
            start = [Path(javac).with_stem("java"), *for_its_jvm, SOURCE]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
            self._process = self.enter_context(subprocess.Popen(start, **pipes))
        arguments = (word for word in words if not word.startswith("-J"))
        print(*arguments, sep="\t", file=self._process.stdin, flush=True)
        complaints = ""
        for line in self._process.stdout:
            if line.startswith("\f"):
                return complaints if int(line) else ""
            complaints += line
        raise AssertionError(f"The compiler has ended: {complaints}")
