"""The best tanh network of a given width that scikit-learn, PyTorch and SciPy find from 500 samples.

The arguments are row:width, as in FitBenchmark. Each result is the median max error and time of three seeds.
"""

import json
import statistics
import sys
import time
import warnings

import numpy as np
import scipy.optimize
import sklearn.neural_network
import threadpoolctl
import torch

from launch import table

NAMES = {"sin": np.sin, "cos": np.cos, "exp": np.exp, "ln": np.log, "pi": np.pi}


def start(width, seed):
    """Returns slopes, biases, output weights and a constant, with the neurons spread over [-1, 1]."""
    random = np.random.default_rng(seed)
    slopes = random.uniform(0.15, 0.3, width) * width
    return np.concatenate([slopes, -slopes * np.linspace(-1, 1, width), random.normal(0, 0.1, width + 1)])


def network(p, t, tanh=np.tanh):
    w, b, v = p[:-1].reshape(3, -1)
    return tanh(t[:, None] * w + b) @ v + p[-1]


def scikit_learn(t, y, width, seed):
    model = sklearn.neural_network.MLPRegressor(
        hidden_layer_sizes=(width,), activation="tanh", solver="lbfgs", alpha=0, tol=1e-14, max_iter=5000,
        random_state=seed).fit(t[:, None], y)
    return lambda t: model.predict(t[:, None])


def pytorch(t, y, width, seed):
    p = torch.tensor(start(width, seed), requires_grad=True)
    t, y = torch.from_numpy(t), torch.from_numpy(y)

    def loss():
        p.grad = None
        value = ((network(p, t, torch.tanh) - y) ** 2).sum()
        value.backward()
        return value

    adam = torch.optim.Adam([p], lr=1e-2)
    for _ in range(1000):
        adam.step(loss)
    torch.optim.LBFGS([p], max_iter=1000, tolerance_grad=0, tolerance_change=0, line_search_fn="strong_wolfe").step(loss)
    return lambda t: network(p.detach().numpy(), t)


def least_squares(t, y, width, seed):
    def jacobian(p):
        w, b, v = p[:-1].reshape(3, -1)
        h = np.tanh(t[:, None] * w + b)
        slope = (1 - h * h) * v
        return np.column_stack([slope * t[:, None], slope, h, np.ones_like(t)])

    fit = scipy.optimize.least_squares(
        lambda p: network(p, t) - y, start(width, seed), jacobian, method="lm", ftol=1e-15, xtol=1e-15, gtol=1e-15,
        max_nfev=2000)
    return lambda t: network(fit.x, t)


def measure(task):
    row, width = map(int, task.split(":"))
    formula, low, high = table("widths.tsv")[row][:3]
    low, high = eval(low, dict(NAMES)), eval(high, dict(NAMES))

    def target(t):
        return eval(formula.replace("^", "**"), {**NAMES, "x": low + (t + 1) / 2 * (high - low)})

    samples, checks = np.cos(np.linspace(0, np.pi, 500)), np.linspace(-1, 1, 20001)
    results = {}
    for name, peer in {"scikit-learn": scikit_learn, "PyTorch": pytorch, "SciPy": least_squares}.items():
        errors, times = [], []
        for seed in range(3):
            began = time.perf_counter()
            fitted = peer(samples, target(samples), width, seed)
            times.append(time.perf_counter() - began)
            errors.append(float(np.abs(fitted(checks) - target(checks)).max()))
        results[name] = {"error": statistics.median(errors), "seconds": statistics.median(times)}
    return results


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # that a fit did not converge
    threadpoolctl.threadpool_limits(1)  # at this size, threads only slow them
    torch.set_num_threads(1)
    print(json.dumps({task: measure(task) for task in sys.argv[1:]}))
