"""Keeps the GPU busy. Without one everything still runs, slowly, which is enough for a test."""

from collections.abc import Callable

import torch
from torch import Tensor

ON_GPU = torch.cuda.is_available()
DEVICE = torch.device("cuda" if ON_GPU else "cpu")
HALF = torch.bfloat16 if ON_GPU else torch.float32

torch.backends.cuda.matmul.allow_tf32 = True
torch.backends.cudnn.benchmark = True


def recorded(step: Callable[[], Tensor]) -> Callable[[], Tensor]:
    """Records `step` as a CUDA graph, since launching its many small kernels takes longer than running them.

    The step runs a few times first. It must take its input from tensors that stay in place.
    """
    if not ON_GPU:
        return step
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph, capture_error_mode="thread_local"):
        output = step()

    def replay() -> Tensor:
        graph.replay()
        return output

    return replay


def adam(parameters: list[Tensor], rate: Tensor, decay: float) -> torch.optim.AdamW:
    """An optimiser that a recorded step can use, and that follows changes to `rate`."""
    return torch.optim.AdamW(
        parameters, lr=rate, betas=(0.9, 0.99), eps=1e-10, weight_decay=decay, fused=True, capturable=ON_GPU
    )


def sum_rows(table: Tensor, indices: Tensor) -> Tensor:
    """Adds up the rows of `table` that the last axis of `indices` names. A negative index adds nothing."""
    if ON_GPU:
        from .kernels import SumRows

        sums: Tensor = SumRows.apply(table, indices)
        return sums
    return (table[indices.clamp(min=0)] * (indices >= 0).unsqueeze(-1)).sum(-2)
