"""Starts each contestant in a process of its own, on the same cores."""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = HERE / "target"
CASES = ROOT / "core/src/test/resources/cases"
JAVA = str(Path(os.environ["JAVA_HOME"], "bin/java")) if os.environ.get("JAVA_HOME") else "java"
COMMAND_LINE = ROOT / "examples/target/supnet.jar"

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # or ONNX Runtime reports to its maker

# A smoke run takes the first case of each section, and publishes nothing.
smoke = False


def some(cases):
    return cases[:1] if smoke else cases


def run(command, cores, timeout=None, text=None):
    """Returns the standard output of a command that may use only so many cores."""
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    if len(allowed) < cores:
        sys.exit(f"this comparison needs {cores} cores")
    done = subprocess.run(
        [str(part) for part in command], input=text, capture_output=True, text=True, timeout=timeout,
        preexec_fn=lambda: os.sched_setaffinity(0, allowed))
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def jmh(pattern, cores, warmups=4, iterations=3, milliseconds=250, options=(), **parameters):
    """Returns the median seconds and secondary results, by method and parameter."""
    target = ROOT / "core/target"
    class_path = [target / "test-classes", target / "classes", (target / "jmh.classpath").read_text().strip()]
    results = WORK / "jmh.json"
    command = [JAVA, "-cp", os.pathsep.join(map(str, class_path)), "org.openjdk.jmh.Main", pattern,
               "-bm", "avgt", "-tu", "s", "-foe", "true", "-rf", "json", "-rff", results,
               "-wi", warmups, "-i", iterations, "-w", f"{milliseconds}ms", "-r", f"{milliseconds}ms", *options]
    if "-f" not in options:
        command += ["-f", 1]
    for name, values in parameters.items():
        command += ["-p", f"{name}={','.join(values)}"]
    run(command, cores)

    found = {}
    for result in json.loads(results.read_text()):
        metrics = {"seconds": result["primaryMetric"], **result["secondaryMetrics"]}
        key = (result["benchmark"].split(".")[-1], *result.get("params", {}).values())
        found[key] = {name: statistics.median(metric["rawData"][0]) for name, metric in metrics.items()}
    return found


def python_peers(script, cores, *arguments):
    return json.loads(run([sys.executable, HERE / script, *arguments], cores))


def onnx_runtime(cores, files):
    """Returns the seconds for each network file that ONNX Runtime can run in float64."""
    class_path = os.pathsep.join(map(str, [COMMAND_LINE, COMMAND_LINE.parent / "lib/*", WORK / "onnxruntime.jar"]))
    lines = run([JAVA, "-cp", class_path, HERE / "OnnxPeer.java", *files], cores).splitlines()
    return {name: float(seconds) for name, seconds in (line.split() for line in lines)}


def table(name):
    """Returns the rows of a reference table, without its header."""
    return [line.split("\t") for line in (CASES / name).read_text().splitlines()[1:]]
