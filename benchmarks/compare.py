"""Runs comparisons, and writes each table between its markers in docs/performance.md. Start it with benchmarks/run."""

import argparse
import datetime
import importlib.metadata
import os
import re
import sys
import time
from pathlib import Path

import launch
import sections

PAGE = launch.ROOT / "docs/performance.md"


def markdown(parts):
    rows = ["| " + " | ".join(map(str, part)) + " |" for part in parts if not isinstance(part, str)]
    rows.insert(1, "|" + " --- |" * len(parts[0]))
    return "\n\n".join(["\n".join(rows), *(part for part in parts if isinstance(part, str))])


def machine():
    cpu = Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", cpu)
    vectors = "AVX-512" if "avx512f" in cpu else "AVX2" if "avx2" in cpu else "no AVX2"
    java = launch.run([launch.JAVA, "--version"], 1).splitlines()[0]
    return f"{model[1] if model else os.uname().machine} ({vectors}), {java}, {datetime.date.today()}"


def versions():
    found = [f"{name} {importlib.metadata.version(name)}" for name in ("numpy", "scipy", "scikit-learn", "torch", "jax")]
    sollya = re.search(r"sollya \d[\d.]*\d", launch.run(["sollya", "--version"], 1))[0]
    return f"Peers: {', '.join(found)}, {sollya}."


def publish(name, text):
    before, rest = PAGE.read_text(encoding="utf-8").split(f"<!-- {name} -->\n")
    after = rest[rest.index("<!-- end -->"):]
    PAGE.write_text(f"{before}<!-- {name} -->\n{text}\n{after}", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(prog="benchmarks/run", description="Times supnet beside its peers.")
    parser.add_argument("--smoke", action="store_true", help="run one case of each section, and leave the page alone")
    parser.add_argument("section", nargs="*", help=f"any of {', '.join(sections.ALL)} (default: all)")
    arguments = parser.parse_args()
    if unknown := set(arguments.section) - set(sections.ALL):
        parser.error(f"no section is called {', '.join(unknown)}")
    launch.smoke = arguments.smoke
    peers = versions()

    for name in arguments.section or sections.ALL:
        start = time.perf_counter()
        text = f"{markdown(list(sections.ALL[name]()))}\n\n`benchmarks/run {name}` on {machine()}."
        print(f"{text}\n", flush=True)
        print(f"({name} took {time.perf_counter() - start:.0f} s)\n", file=sys.stderr)
        if not arguments.smoke:
            publish(name, text)
            publish("peers", peers)


if __name__ == "__main__":
    main()
