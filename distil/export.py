"""Writes a student as a network file. src/engine/network has the format, in file.rs and layout.rs."""

import struct

import torch
from torch import Tensor
from torch.nn import functional

from .features import CODES, LINES, VARIANTS
from .student import LANES, ONE, Section, Student

MAGIC = b"TENGENNN"
VERSION = 2
# The integer that stands for 1 in a weight that multiplies.
ONE_IN_A_WEIGHT = 1024
WORD = (1 << 64) - 1


@torch.no_grad()
def network_file(student: Student) -> bytes:
    shape = student.shape
    numbers = torch.cat([ONE * addends(student), ONE_IN_A_WEIGHT * factors(student)]).round()
    body = struct.pack("<4H", shape.view, shape.local, shape.hidden, VARIANTS)
    body += numbers.cpu().numpy().astype("<i2").tobytes()
    return MAGIC + struct.pack("<IQ", VERSION, checksum(body)) + body


def addends(student: Student) -> Tensor:
    """The embeddings and the biases. Rows that training never adds are zero."""
    views = torch.cat([student.own_codes(), student.enemy_codes()], 1)
    views[::CODES] = 0
    rings = student.rings()
    rings[0] = 0
    parts = [
        torch.cat([views, student.own_policy(), student.enemy_policy()], 1),
        student.lines() * LINES.has_stone.unsqueeze(1),
        rings,
        student.placements(),
        student.local_bias(),
        student.hidden_bias(),
        student.context_bias(),
        functional.pad(student.output_bias(), (0, LANES - 2)),
    ]
    return torch.cat([part.flatten() for part in parts])


def factors(student: Student) -> Tensor:
    layers = [student.local_weights, student.hidden_weights, student.context_weights]
    return torch.cat([part.flatten() for part in [student.value(), student.draw(), *map(by_rows_of_outputs, layers)]])


def by_rows_of_outputs(layer: Section) -> Tensor:
    weights: Tensor = layer()
    return weights.unflatten(3, (-1, LANES)).transpose(2, 3)


def checksum(body: bytes) -> int:
    total = 0
    for (word,) in struct.iter_unpack("<Q", body):
        total = splitmix(total ^ word)
    return total


def splitmix(seed: int) -> int:
    z = (seed + 0x9E3779B97F4A7C15) & WORD
    z = ((z ^ z >> 30) * 0xBF58476D1CE4E5B9) & WORD
    z = ((z ^ z >> 27) * 0x94D049BB133111EB) & WORD
    return z ^ z >> 31
