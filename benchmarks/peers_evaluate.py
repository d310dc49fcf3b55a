"""Batch evaluation by NumPy, PyTorch and JAX in float64. The arguments are shapes, as in EvaluationBenchmark.

Large temporaries are what makes these libraries slow, so each runs on cache-sized chunks of points, with a share of the
points for each core. Each network is also saved for ONNX Runtime.
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

from launch import WORK
from timing import CORES, fastest

import jax
import jax.numpy as jnp
import numpy as np
import scipy.special
import threadpoolctl
import torch
import torch.nn.functional as F

POOL = ThreadPoolExecutor(CORES)

NUMPY = {
    "sigmoid": lambda z: scipy.special.expit(z, out=z),
    "tanh": lambda z: np.tanh(z, out=z),
    "relu": lambda z: np.maximum(z, 0, out=z),
    "gelu": lambda z: z * scipy.special.ndtr(z),
    "softplus": lambda z: np.maximum(z, 0) + np.log1p(np.exp(-np.abs(z))),
    "silu": lambda z: z * scipy.special.expit(z),
}
TORCH = {
    "sigmoid": torch.sigmoid_, "tanh": torch.tanh_, "relu": torch.relu_, "gelu": F.gelu,
    "softplus": lambda z: F.softplus(z, threshold=40), "silu": lambda z: F.silu(z, inplace=True),
}
JAX = {
    "sigmoid": jax.nn.sigmoid, "tanh": jnp.tanh, "relu": jax.nn.relu, "softplus": jax.nn.softplus,
    "gelu": lambda z: 0.5 * z * (1 + jax.lax.erf(z * 0.5 ** 0.5)), "silu": jax.nn.silu,
}


def forward(x, layers, activation, affine=lambda x, w, b: x @ w + b):
    for w, b in layers[:-1]:
        x = activation(affine(x, w, b))
    return (x @ layers[-1][0][:, 0]) + layers[-1][1]


def in_chunks(network, points, rows):
    """Returns a call that gives each core its share of the points, so many rows at a time."""
    share = len(points) // CORES

    def run(core):
        return [network(points[i:i + rows]) for i in range(core * share, (core + 1) * share, rows)]

    return lambda: np.concatenate([chunk for part in POOL.map(run, range(CORES)) for chunk in part])


def numpy_forms(name, layers, points):
    def affine(x, w, b):
        z = x * w if len(w) == 1 else x @ w
        z += b
        return z

    return [in_chunks(lambda x: forward(x, layers, NUMPY[name], affine), points, 32768 // len(layers[0][1]))]


def torch_forms(name, layers, points):
    tensors = [(torch.from_numpy(w), torch.from_numpy(b)) for w, b in layers]

    def network(x):
        return forward(x, tensors, TORCH[name], lambda x, w, b: torch.addmm(b, x, w)).numpy()

    return [in_chunks(network, torch.from_numpy(points), size // len(layers[0][1])) for size in (32768, 131072)]


def jax_forms(name, layers, points):
    activation = JAX[name]
    shares = [jax.device_put(share, device) for share, device in zip(np.split(points, CORES), jax.devices())]

    def by_rows(chunk):
        return forward(chunk, layers, activation)

    def by_columns(chunk):
        x = chunk.T
        for w, b in layers[:-1]:
            x = activation(w.T @ x + b[:, None])
        return layers[-1][0][:, 0] @ x + layers[-1][1]

    def compiled(network, size):
        whole = jax.jit(lambda x: jax.lax.map(network, x.reshape(-1, size // len(layers[0][1]), x.shape[1])).ravel())
        return lambda: np.concatenate(list(POOL.map(lambda share: np.asarray(whole(share)), shares)))

    return [compiled(network, size) for network in (by_rows, by_columns) for size in (4096, 32768)]


def save(shape, name, layers):
    kinds = [name] * (len(layers) - 1) + ["identity"]
    network = {"format": "supnet", "version": 1, "kind": "deep", "layers": [
        {"activation": {"name": kind}, "weights": w.T.tolist(), "biases": b.tolist()}
        for kind, (w, b) in zip(kinds, layers)]}
    (WORK / shape).write_text(json.dumps(network))


def measure(shape):
    name, *sizes, count = shape.split(":")
    sizes = [*map(int, sizes), 1]
    random = np.random.default_rng(1)
    layers = [(random.uniform(-3, 3, (m, n)) / m ** 0.5, random.uniform(-1, 1, n)) for m, n in zip(sizes, sizes[1:])]
    points = random.uniform(-1, 1, (int(count), sizes[0]))
    expected = forward(points[-100:], layers, NUMPY[name])
    save(shape, name, layers)

    def check(values):
        assert values.dtype == np.float64 and values.shape == (len(points),)
        np.testing.assert_allclose(values[-100:], expected, atol=1e-12)

    peers = {"NumPy": numpy_forms, "PyTorch": torch_forms, "JAX": jax_forms}
    return {peer: fastest(forms(name, layers, points), check) for peer, forms in peers.items()}


if __name__ == "__main__":
    threadpoolctl.threadpool_limits(1)
    torch.set_num_threads(1)
    print(json.dumps({shape: measure(shape) for shape in sys.argv[1:]}))
