"""Gives a peer its best form. Import this before NumPy or JAX."""

import os
import statistics
import time

CORES = len(os.sched_getaffinity(0))
os.environ["XLA_FLAGS"] = f"--xla_force_host_platform_device_count={CORES}"
os.environ["JAX_ENABLE_X64"] = "1"


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def fastest(forms, check=lambda result: None, repeats=3):
    """Warms and checks each form, picks the quickest, and returns its median time."""
    trials = []
    for form in forms:
        check(form())
        trials.append((seconds(form), form))
    best = min(trials, key=lambda trial: trial[0])[1]
    return statistics.median(seconds(best) for _ in range(repeats))
