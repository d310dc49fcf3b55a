"""The comparisons. Each yields the rows of a table, header first, and any remark as a string."""

import json
import statistics
import subprocess
import time

import launch
from launch import jmh, python_peers, some

SHALLOW = ("1:64:131072", "8:256:32768")
DEEP = "tanh:8:32:32:32:32768"
SOLLYA_LIMIT = 30


def figure(x):
    """Three significant digits."""
    return f"{x:,.0f}" if x >= 100 else f"{x:#.3g}"


def verdict(ratio, target):
    return f"{figure(ratio)}× ({'meets' if ratio >= target else '**misses**'} {target}×)"


def within(value, limit, unit=""):
    return f"{figure(value)}{unit} ({'meets' if value <= limit else '**misses**'} {limit:g}{unit})"


def evaluation():
    names = ("sigmoid", "tanh", "relu", "gelu", "softplus", "silu")
    shapes = some([f"{name}:{shape}" for name in names for shape in SHALLOW] + [DEEP])
    peers = ("NumPy", "PyTorch", "JAX", "ONNX Runtime")
    yield "Activation", "Inputs, widths", "Points", "Cores", "supnet, ms", *peers, "Against the fastest"
    for cores in (1, 2):
        ours = jmh("EvaluationBenchmark", cores, shape=shapes)
        theirs = python_peers("peers_evaluate.py", cores, *shapes)
        for shape, seconds in launch.onnx_runtime(cores, [launch.WORK / shape for shape in shapes]).items():
            theirs[shape]["ONNX Runtime"] = seconds
        for shape in shapes:
            name, *sizes, points = shape.split(":")
            seconds = ours["batch", shape]["seconds"]
            times = [figure(1e3 * theirs[shape][peer]) if peer in theirs[shape] else "none" for peer in peers]
            target = 2 if name in ("sigmoid", "tanh") and shape != DEEP else 1
            yield (name, ", ".join(sizes), f"{int(points):,}", cores, figure(1e3 * seconds), *times,
                   verdict(min(theirs[shape].values()) / seconds, target))


def loop():
    names = some(["sigmoid", "tanh"])
    results = jmh("ExpLoopBenchmark", 1, options=["-prof", "gc"], activation=names)
    yield "Work", "supnet", "`Math.exp` loop", "Against the loop", "Bytes allocated"
    for method, work, unit, scale, target in (("onePoint", "One point, width 16", "ns", 1e9, 2),
                                              ("batch", "131,072 points, width 64", "ms", 1e3, 5)):
        for name in names:
            ours, theirs = results[method, name], results[method + "ByExp", name]
            times = [f"{figure(scale * result['seconds'])} {unit}" for result in (ours, theirs)]
            yield (f"{work}, {name}", *times, verdict(theirs["seconds"] / ours["seconds"], target),
                   f"{ours['gc.alloc.rate.norm']:,.0f}")


def jvms():
    shapes = some(["tanh:1:64:131072", "tanh:8:256:32768"])
    yield "JVM option", *(f"tanh {shape[5:].replace(':', ', ')}: ms" for shape in shapes)
    for option in ("", "-XX:UseAVX=2", "-XX:-UseFMA"):
        results = jmh("EvaluationBenchmark", 1, options=[f"-jvmArgsAppend={option}"] if option else [], shape=shapes)
        yield f"`{option}`" if option else "none", *(figure(1e3 * results["batch", s]["seconds"]) for s in shapes)


def training():
    yield "Work", "Cores", "supnet, ms", "JAX", "PyTorch", "Against the fastest"
    for cores in some([1, 2]):
        ours = jmh("TrainingBenchmark", cores, milliseconds=500)
        theirs = python_peers("peers_train.py", cores)
        for method, work in (("gradientDescent", "Gradient descent: width 50, 300 samples, 8,000 steps"),
                             ("adamEpoch", "An Adam epoch: 100,000 rows, 8 inputs, width 128, batches of 256")):
            seconds, peers = ours[method,]["seconds"], theirs[method]
            times = [figure(1e3 * peers[peer]) if peer in peers else "not run" for peer in ("JAX", "PyTorch")]
            yield work, cores, figure(1e3 * seconds), *times, verdict(min(peers.values()) / seconds, 2)


def fitting():
    tasks = some(["0:9", "1:19", "4:25"])
    ours = jmh("FitBenchmark", 2, warmups=3, milliseconds=700, task=tasks)
    theirs = python_peers("peers_fit.py", 2, *tasks)
    yield "Target, width", "supnet", *theirs[tasks[0]], "Less error than the best", "Faster than that one"
    for task in tasks:
        row, width = task.split(":")
        mine, best = ours["fit", task], min(theirs[task].values(), key=lambda result: result["error"])
        cells = [f"{result['error']:.1e} in {figure(result['seconds'])} s" for result in (mine, *theirs[task].values())]
        yield (f"`{launch.table('widths.tsv')[int(row)][0]}`, {width}", *cells,
               verdict(best["error"] / mine["error"], 100), verdict(best["seconds"] / mine["seconds"], 2))


def sollya(name):
    """Returns the seconds that Sollya takes to enclose a network's error, or None past the limit."""
    _, formula, low, high, truth, _ = next(row for row in launch.table("networks.tsv") if row[0] == name + ".json")
    net = json.loads((launch.CASES / "networks" / f"{name}.json").read_text())
    neurons = "".join(f" + ({v.hex()})*tanh(({w.hex()})*x + ({b.hex()}))"
                      for v, (w,), b in zip(net["outputWeights"], net["weights"], net["biases"]))
    script = f"""verbosity = 0!; prec = 100!;
        gap = {formula} - ({net["outputBias"].hex()}{neurons});
        t = time({{ r = supnorm(0, gap, [{float(low).hex()}; {float(high).hex()}], absolute, 2^-10); }});
        print(t, sup(r)); quit;"""
    try:
        seconds, upper = map(float, launch.run(["sollya"], 1, SOLLYA_LIMIT, script).split()[-2:])
    except subprocess.TimeoutExpired:
        return None
    assert abs(upper / float(truth) - 1) < 2e-3, f"Sollya gave {upper} for {name}"
    return seconds


def proofs():
    names = some(["sin-9", "wiggle-6", "runge-9"])
    ours = jmh("ProofBenchmark", 1, warmups=6, milliseconds=500, name=names)
    yield "Network", "supnet, ms", "Gap between its bounds", "Sollya, ms", "Against Sollya"
    for name in names:
        mine, seconds = ours["certify", name], sollya(name)
        over = "" if seconds else "over "
        seconds = seconds or SOLLYA_LIMIT
        yield (f"`{name}`", figure(1e3 * mine["seconds"]), within(100 * mine["error"], 0.1, "%"),
               over + figure(1e3 * seconds), over + verdict(seconds / mine["seconds"], 100))


def widths():
    rows, tolerances = some(launch.table("widths.tsv")), ("1e-3", "1e-6", "1e-9")
    tasks = [f"{i}:{tolerance}" for i in range(len(rows)) for tolerance in tolerances]
    # One JVM runs them all. The first row goes round twice, so that it too is warm.
    results = jmh("FitBenchmark", 2, warmups=1, iterations=1, options=["-f", 0],
                  task=[f"0{task}" for task in tasks[:3]] + tasks)
    yield "Target", *(f"{tolerance}: width (reference), s" for tolerance in tolerances)
    for i, (formula, low, high, *reference) in enumerate(rows):
        cells = [results["fit", f"{i}:{tolerance}"] for tolerance in tolerances]
        yield (f"`{formula}` on {low}..{high}",
               *(f"{cell['size']:.0f} ({width}), {cell['seconds']:.2f}" for cell, width in zip(cells, reference)))
    cells = [results["fit", task] for task in tasks]
    share = sum(cell["size"] for cell in cells) / sum(int(width) for row in rows for width in row[3:])
    yield (f"Slowest: {within(max(cell['seconds'] for cell in cells), 0.5, ' s')}. "
           f"Total width, as a share of the reference's: {within(100 * share, 90, '%')}.")


def startup():
    def once():
        start = time.perf_counter()
        launch.run([launch.JAVA, "-jar", launch.COMMAND_LINE, "fit", "sin(x)", "--on", "-pi..pi", "--tol", "1e-6"], 2)
        return time.perf_counter() - start

    yield "Command", "The whole process"
    yield "`supnet fit 'sin(x)' --on -pi..pi --tol 1e-6`", within(statistics.median(once() for _ in range(5)), 1, " s")


def surrogates():
    problems = some([("wiggle", "`sin(3*x)*cos(x) + 0.3*sin(7*x)`", 1), ("franke", "Franke's function", 2),
                     ("call", "A Black-Scholes call", 4)])
    methods = ("network", "chebyshev", "spline")
    tasks = [f"{key}:{method}" for key, _, inputs in problems for method in methods if method != "spline" or inputs < 4]
    results = jmh("SurrogateBenchmark", 2, warmups=3, task=tasks)
    yield "Target", "Inputs", "tanh network", "Chebyshev polynomial", "Commons Math spline"
    for key, title, inputs in problems:
        cells = [results.get(("call", f"{key}:{method}")) for method in methods]
        yield (title, inputs, *(f"{figure(1e9 * cell['seconds'])} ns; {cell['size']:,.0f} numbers; {cell['error']:.1e}"
                                if cell else "none" for cell in cells))


ALL = {section.__name__: section for section in (
    evaluation, loop, jvms, training, fitting, proofs, widths, startup, surrogates)}
