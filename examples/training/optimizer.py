"""SOAP: Adam, in the directions along which a matrix's gradients vary independently.

The method is that of Vyas and others, "SOAP: Improving and Stabilizing Shampoo using Adam" (2024).
Many of the network's inputs go together, and Adam alone learns their differences slowly.
"""

import numpy as np

REFRESH = 40
"""The steps after which the directions are found again."""


def memory_for(weights):
    """What ``descend`` keeps for a matrix, as arrays that can be saved."""
    rows, columns = (np.eye(size, dtype=np.float32) for size in weights.shape)
    return {
        "steps": np.zeros((), np.int64),
        "mean": np.zeros_like(weights),
        "square": np.full_like(weights, 1e-4),
        "rows": 1e-12 * rows,
        "columns": 1e-12 * columns,
        "left": rows,
        "right": columns,
    }


def descend(weights, slope, rate, memory):
    """Change the weights and the memory in place."""
    memory["mean"] += 0.1 * (slope - memory["mean"])
    memory["rows"] += 0.01 * (slope @ slope.T - memory["rows"])
    memory["columns"] += 0.01 * (slope.T @ slope - memory["columns"])
    if memory["steps"] < REFRESH or memory["steps"] % REFRESH == 0:
        memory["left"] = np.linalg.eigh(memory["rows"])[1]
        memory["right"] = np.linalg.eigh(memory["columns"])[1]
    memory["steps"] += 1
    left, right = memory["left"], memory["right"]
    memory["square"] += 0.01 * ((left.T @ slope @ right) ** 2 + 1e-20 - memory["square"])
    step = left.T @ memory["mean"] @ right / np.sqrt(memory["square"])
    weights -= rate * (left @ step @ right.T + 0.01 * weights)
    # What fades away would end as subnormal numbers, which are slow.
    for array in (memory["mean"], memory["rows"], memory["columns"], weights):
        array[abs(array) < 1e-20] = 0
