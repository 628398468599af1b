"""Reads the words of `tengen-cli feed`, and numbers each point's surroundings as src/engine/network does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

import torch
from torch import Tensor

from .device import DEVICE

CODES = 1369
VARIANTS = 5
THREAT_STATES = 8
OFFSETS = 21
EDGES = 15
OWN, ENEMY, WALL = 1, 2, 3
# The logit of a move that is no candidate.
RULED_OUT = -1e4

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
RING = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
ALONG_A_LINE = [-4, -3, -2, -1, 1, 2, 3, 4]

Filling = tuple[int, ...]


def number(filling: Iterable[int]) -> int:
    return sum(digit << 2 * place for place, digit in enumerate(filling))


@dataclass
class Kinds:
    """The ways to fill eight points, with those that are alike counted once, in the order of their lowest numbers."""

    of_number: Tensor
    colours_swapped: Tensor
    has_stone: Tensor

    def __len__(self) -> int:
        return len(self.has_stone)


def kinds(is_possible: Callable[[Filling], bool], alike: Callable[[Filling], list[Filling]]) -> Kinds:
    of_number = [-1] * 4**8
    examples: list[Filling] = []
    for digits in product(range(4), repeat=8):
        filling = digits[::-1]
        if is_possible(filling) and of_number[number(filling)] < 0:
            for twin in alike(filling):
                of_number[number(twin)] = len(examples)
            examples.append(filling)
    swap = [0, ENEMY, OWN, WALL]
    swapped = [of_number[number(swap[digit] for digit in filling)] for filling in examples]
    has_stone = [OWN in filling or ENEMY in filling for filling in examples]
    return Kinds(
        torch.tensor(of_number, dtype=torch.int32, device=DEVICE),
        torch.tensor(swapped, dtype=torch.int32, device=DEVICE),
        torch.tensor(has_stone, device=DEVICE),
    )


def walls_are_outermost(line: Filling) -> bool:
    halves = [line[3::-1], line[4:]]
    return all(half[i] != WALL or half[i + 1] == WALL for half in halves for i in range(3))


def turned_and_mirrored(ring: Filling) -> list[Filling]:
    return [tuple(ring[(turn + way * i) % 8] for i in range(8)) for turn in (0, 2, 4, 6) for way in (1, -1)]


LINES = kinds(walls_are_outermost, lambda line: [line, line[::-1]])
RINGS = kinds(lambda ring: WALL not in ring, turned_and_mirrored)


def pair_index(a: int, b: int, most: int) -> int:
    low = min(a, b, most)
    high = min(max(a, b), most)
    return high * (high + 1) // 2 + low


class Geometry:
    """What depends only on the size of the board."""

    def __init__(self, size: int) -> None:
        points = [(x, y) for y in range(size) for x in range(size)]
        self.size = size
        self.points = len(points)

        # A product with the stones gives the number of each point's four lines and of its ring.
        reader = torch.zeros(self.points, self.points, 5)
        walls = torch.zeros(self.points, 5, dtype=torch.int32)
        lines = [[(dx * step, dy * step) for step in ALONG_A_LINE] for dx, dy in DIRECTIONS]
        for (point, (x, y)), (part, offsets) in product(enumerate(points), enumerate([*lines, RING])):
            for place, (dx, dy) in enumerate(offsets):
                if 0 <= x + dx < size and 0 <= y + dy < size:
                    reader[point + dy * size + dx, point, part] = 4**place
                elif offsets is not RING:
                    walls[point, part] += WALL * 4**place
        self.reader = reader.flatten(1).to(DEVICE)
        self.walls = walls.to(DEVICE)

        outer = (size + 1) // 3
        third = [0] * outer + [1] * (size - 2 * outer) + [2] * outer
        self.region = torch.tensor([3 * third[y] + third[x] for x, y in points], device=DEVICE)
        self.pooling = torch.nn.functional.one_hot(self.region, 9).T.float().contiguous()
        inset = [min(i, size - 1 - i) for i in range(size)]
        self.edge = torch.tensor([pair_index(inset[x], inset[y], 4) for x, y in points], device=DEVICE).int()
        # The last row is for a move that is not known, which the engine takes to lie far off the board.
        offset = [[pair_index(abs(x - u), abs(y - v), 5) for x, y in points] for u, v in [*points, (31, 31)]]
        self.offset = torch.tensor(offset, device=DEVICE).int()

        board = torch.arange(self.points, device=DEVICE).view(size, size)
        turns = [side.rot90(turn).flatten() for side in (board, board.T) for turn in range(4)]
        self.symmetries = torch.stack(turns)


@cache
def geometry(size: int) -> Geometry:
    return Geometry(size)


class Questions:
    """A batch of positions, each from its mover's side."""

    def __init__(self, words: Tensor, board: Geometry) -> None:
        self.board = board
        points = words[:, : board.points]
        header = words[:, board.points].long()
        self.variant = header & 255
        self.threat_state = header >> 8
        self.own_code = points & 4095
        self.enemy_code = points >> 12 & 4095
        self.stone = points >> 24 & 3
        self.marks = points >> 24 & 63
        self.is_candidate = self.marks >= 32
        numbers = (self.stone.float() @ board.reader).int().view(-1, board.points, 5) + board.walls
        self.lines = LINES.of_number[numbers[..., :4]]
        self.line_has_stone = LINES.has_stone[self.lines]
        self.ring = RINGS.of_number[numbers[..., 4]]

    def offsets(self, age: int) -> Tensor:
        """Where each point lies from the last move, at age 0, or from the one before it."""
        is_known, point = (self.marks >> 2 + age & 1).max(1)
        return self.board.offset[torch.where(is_known > 0, point, self.board.points)]


@dataclass
class Labels:
    policy: Tensor
    expectation: Tensor
    draw: Tensor


@dataclass
class Outputs:
    """Logits."""

    policy: Tensor
    expectation: Tensor
    draw: Tensor

    def as_labels(self) -> Labels:
        return Labels(self.policy.softmax(1), self.expectation.sigmoid(), self.draw.sigmoid())


def losses(outputs: Outputs, labels: Labels) -> Tensor:
    """The losses of the value, the policy and the draw, each 0 for a perfect fit, and the share of best moves hit."""

    def divergence(logit: Tensor, label: Tensor) -> Tensor:
        cross_entropy = torch.nn.functional.binary_cross_entropy_with_logits(logit, label, reduction="none")
        return (cross_entropy + torch.xlogy(label, label) + torch.xlogy(1 - label, 1 - label)).mean()

    taught = labels.policy.sum(1)
    policy = (torch.xlogy(labels.policy, labels.policy) - labels.policy * outputs.policy.log_softmax(1)).sum(1)
    hits = (outputs.policy.argmax(1) == labels.policy.argmax(1)) * taught
    return torch.stack(
        [
            divergence(outputs.expectation, labels.expectation.clamp(0, 1)),
            policy.sum() / taught.sum().clamp(min=1),
            divergence(outputs.draw, labels.draw),
            hits.sum() / taught.sum().clamp(min=1),
        ]
    )


def describe(measures: Tensor) -> str:
    value, policy, draw, hits = measures.tolist()
    return f"value {value:.5f}  policy {policy:.4f}  draw {draw:.4f}  best move {hits:.1%}"
