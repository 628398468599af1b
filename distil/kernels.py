"""A sum of embedding rows. PyTorch's own sorts the indices for its gradient, which takes most of a step."""

from typing import Any

import torch
import triton
import triton.language as tl
from torch import Tensor

POINTS_A_BLOCK = 32


@triton.jit
def gather(
    table: tl.tensor,
    indices: tl.tensor,
    sums: tl.tensor,
    count: int,
    TERMS: tl.constexpr,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    points = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    lanes = tl.arange(0, WIDTH)[None, :]
    total = tl.zeros((BLOCK, WIDTH), tl.float32)
    for term in tl.static_range(TERMS):
        rows = tl.load(indices + points * TERMS + term, mask=points < count, other=-1)[:, None]
        total += tl.load(table + rows * WIDTH + lanes, mask=rows >= 0, other=0.0)
    tl.store(sums + points[:, None] * WIDTH + lanes, total, mask=points[:, None] < count)


@triton.jit
def scatter(
    table: tl.tensor,
    indices: tl.tensor,
    sums: tl.tensor,
    count: int,
    TERMS: tl.constexpr,
    WIDTH: tl.constexpr,
    BLOCK: tl.constexpr,
) -> None:
    points = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    lanes = tl.arange(0, WIDTH)[None, :]
    gradient = tl.load(sums + points[:, None] * WIDTH + lanes, mask=points[:, None] < count, other=0.0)
    for term in tl.static_range(TERMS):
        rows = tl.load(indices + points * TERMS + term, mask=points < count, other=-1)[:, None]
        tl.atomic_add(table + rows * WIDTH + lanes, gradient, mask=rows >= 0, sem="relaxed")


def launch(kernel: Any, table: Tensor, indices: Tensor, sums: Tensor) -> None:
    terms = indices.shape[-1]
    count = indices.numel() // terms
    blocks = triton.cdiv(count, POINTS_A_BLOCK)
    kernel[(blocks,)](table, indices, sums, count, terms, table.shape[1], POINTS_A_BLOCK)


class SumRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, indices: Tensor) -> Tensor:
        indices = indices.int().contiguous()
        context.save_for_backward(indices)
        context.table_shape = table.shape
        sums = table.new_empty(*indices.shape[:-1], table.shape[1])
        launch(gather, table.contiguous(), indices, sums)
        return sums

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        (indices,) = context.saved_tensors
        table = gradients[0].new_zeros(context.table_shape)
        launch(scatter, table, indices, gradients[0].contiguous())
        return table, None
