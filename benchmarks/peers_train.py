"""The two jobs of TrainingBenchmark, by JAX with each whole loop compiled, and by PyTorch, in float64."""

import json

from timing import CORES, fastest

import jax
import jax.numpy as jnp
import numpy as np
import torch

RANDOM = np.random.default_rng(1)
BATCH = 256
RATE = 1e-2


def gradient_descent():
    x = RANDOM.uniform(-1, 1, 300)
    y = (np.sin(np.pi * x) + 1) / 2
    start = (RANDOM.uniform(-0.34, 0.34, 50), np.zeros(50), RANDOM.uniform(-0.34, 0.34, 50), 0.0)

    def by_rows(w, b, v, c):
        return jax.nn.sigmoid(x[:, None] * w + b) @ v + c

    def by_columns(w, b, v, c):
        return v @ jax.nn.sigmoid(w[:, None] * x + b[:, None]) + c

    def form(network):
        def loss(weights):
            return 0.5 * jnp.mean((jax.nn.sigmoid(network(*weights)) - y) ** 2)

        def step(_, weights):
            return jax.tree.map(lambda p, g: p - 5 * g, weights, jax.grad(loss)(weights))

        train = jax.jit(lambda weights: loss(jax.lax.fori_loop(0, 8000, step, weights)))
        return lambda: float(train(start))

    def check(loss):
        assert loss < 0.01

    return {"JAX": fastest([form(by_rows), form(by_columns)], check)}


def jax_epoch(x, y):
    weights = (RANDOM.normal(0, 0.35, (8, 128)), np.zeros(128), RANDOM.normal(0, 0.1, 128), 0.0)
    zeros = jax.tree.map(jnp.zeros_like, weights)
    x, y = jnp.asarray(x), jnp.asarray(y)

    def loss(weights, rows):
        w, b, v, c = weights
        return jnp.mean((jnp.tanh(x[rows] @ w + b) @ v + c - y[rows]) ** 2)

    def step(state, rows):
        weights, mean, square, t = state
        value, gradient = jax.value_and_grad(loss)(weights, rows)
        mean = jax.tree.map(lambda m, g: 0.9 * m + 0.1 * g, mean, gradient)
        square = jax.tree.map(lambda s, g: 0.999 * s + 0.001 * g * g, square, gradient)
        rate = RATE * jnp.sqrt(1 - 0.999 ** t) / (1 - 0.9 ** t)
        weights = jax.tree.map(lambda p, m, s: p - rate * m / (jnp.sqrt(s) + 1e-8), weights, mean, square)
        return (weights, mean, square, t + 1), value

    epoch = jax.jit(lambda batches: jax.lax.scan(step, (weights, zeros, zeros, 1.0), batches)[1][-1])
    return lambda: float(epoch(RANDOM.permutation(len(y))[:len(y) // BATCH * BATCH].reshape(-1, BATCH)))


def torch_epoch(x, y, threads):
    x, y = torch.from_numpy(x), torch.from_numpy(y)
    model = torch.nn.Sequential(torch.nn.Linear(8, 128), torch.nn.Tanh(), torch.nn.Linear(128, 1)).double()
    adam = torch.optim.Adam(model.parameters(), lr=RATE, fused=True)

    def epoch():
        torch.set_num_threads(threads)
        order = torch.randperm(len(y))
        for inputs, targets in zip(x[order].split(BATCH), y[order].split(BATCH)):
            adam.zero_grad()
            loss = torch.nn.functional.mse_loss(model(inputs)[:, 0], targets)
            loss.backward()
            adam.step()
        return loss.item()

    return epoch


def adam_epoch():
    x = RANDOM.uniform(0, 1, (100_000, 8))
    y = 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2 + 10 * x[:, 3] + 5 * x[:, 4]
    x, y = (x - x.mean(0)) / x.std(0), (y - y.mean()) / y.std()

    def check(loss):
        assert loss < 0.5

    return {"JAX": fastest([jax_epoch(x, y)], check),
            "PyTorch": fastest([torch_epoch(x, y, threads) for threads in {1, CORES}], check)}


if __name__ == "__main__":
    print(json.dumps({"gradientDescent": gradient_descent(), "adamEpoch": adam_epoch()}))
