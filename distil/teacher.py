"""The teacher: a residual network a thousand times too slow for the engine, and how it learns from lessons."""

from functools import partial

import torch
from torch import Tensor, nn
from torch.nn import functional

from .device import DEVICE, HALF, adam, recorded, sum_rows
from .features import CODES, LINES, RULED_OUT, THREAT_STATES, VARIANTS, Geometry, Labels, Outputs, Questions, losses

WIDTH = 128
BLOCKS = 6
BLOCKS_THAT_SEE_THE_WHOLE_BOARD = (2, 4)
MARKS = 64


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.points = nn.Parameter(0.2 * torch.randn(4 * CODES + MARKS * VARIANTS, WIDTH))
        self.lines = nn.Parameter(0.1 * torch.randn(len(LINES), WIDTH // 4))
        self.threat_states = nn.Parameter(torch.zeros(THREAT_STATES, WIDTH))
        scales = torch.tensor([1.4, 0.3]).repeat(BLOCKS).view(-1, 1, 1) / (9 * WIDTH) ** 0.5
        self.convolutions = nn.Parameter(scales * torch.randn(2 * BLOCKS, WIDTH, 9 * WIDTH))
        self.broadcasts = nn.Parameter(torch.zeros(len(BLOCKS_THAT_SEE_THE_WHOLE_BOARD), 2 * WIDTH, WIDTH))
        self.policy = nn.Parameter(torch.zeros(WIDTH, 8))
        self.value = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 2))

    def forward(self, questions: Questions) -> Outputs:
        size = questions.board.size
        marks = 4 * CODES + MARKS * questions.variant.int().unsqueeze(1) + questions.marks
        rows = torch.stack([questions.own_code, 2 * CODES + questions.enemy_code, marks], -1)
        points = sum_rows(self.points, rows).to(HALF)
        lines = torch.where(questions.line_has_stone, questions.lines, -1)
        points = points + sum_rows(self.lines, lines.unsqueeze(-1)).flatten(2).to(HALF)
        state = functional.one_hot(questions.threat_state, THREAT_STATES).float() @ self.threat_states
        points = points + state.to(HALF).unsqueeze(1)

        trunk = points.view(-1, size, size, WIDTH).permute(0, 3, 1, 2)
        kernels = self.convolutions.to(HALF).view(-1, WIDTH, 3, 3, WIDTH).permute(0, 1, 4, 2, 3).unbind()
        for block in range(BLOCKS):
            inner = functional.conv2d(trunk.relu(), kernels[2 * block], padding=1).relu_()
            trunk = functional.conv2d(inner, kernels[2 * block + 1], padding=1).add_(trunk)
            if block in BLOCKS_THAT_SEE_THE_WHOLE_BOARD:
                broadcast = pooled(by_point(inner)) @ self.broadcasts[BLOCKS_THAT_SEE_THE_WHOLE_BOARD.index(block)]
                trunk = trunk + 0.1 * broadcast.to(HALF)[..., None, None]

        features = by_point(trunk.relu())
        # Eight columns suit the tensor cores, and add up to one logit.
        policy = (features @ self.policy.to(HALF)).float().sum(-1) / 8
        expectation, draw = self.value(0.25 * pooled(features)).unbind(1)
        return Outputs(policy.masked_fill(~questions.is_candidate, RULED_OUT), expectation, draw)


def by_point(planes: Tensor) -> Tensor:
    return planes.permute(0, 2, 3, 1).flatten(1, 2)


def pooled(points: Tensor) -> Tensor:
    return torch.cat([2 * points.mean(1), points.max(1).values], 1).float()


class Lessons:
    """The latest lessons for one size of board."""

    def __init__(self, board: Geometry, capacity: int) -> None:
        self.board = board
        self.words = torch.empty(capacity, 2 * board.points + 3, dtype=torch.int32, device=DEVICE)
        self.added = 0
        self.count = torch.zeros((), dtype=torch.int64, device=DEVICE)

    def add(self, words: Tensor) -> None:
        places = torch.arange(self.added, self.added + len(words), device=DEVICE) % len(self.words)
        self.words[places] = words.to(DEVICE, non_blocking=True)
        self.added += len(words)
        self.count.fill_(min(self.added, len(self.words)))

    def sample(self, batch: int) -> tuple[Questions, Labels]:
        """Random lessons, each turned or mirrored at random."""
        points = self.board.points
        words = self.words[torch.randint(1 << 40, (batch,), device=DEVICE) % self.count]
        turned = self.board.symmetries[torch.randint(8, (batch,), device=DEVICE)]
        question = torch.cat([words[:, :points].gather(1, turned), words[:, points : points + 1]], 1)
        numbers = words[:, points + 1 :].contiguous().view(torch.float32)
        labels = Labels(numbers[:, :points].gather(1, turned), numbers[:, points], numbers[:, points + 1])
        return Questions(question, self.board), labels


def orthogonalised(matrices: Tensor) -> Tensor:
    """Brings each matrix's singular values near 1, by the Newton-Schulz steps of Keller Jordan's Muon."""
    result = (matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(HALF)
    for _ in range(5):
        gram = result @ result.mT
        result = 3.4445 * result + (-4.775 * gram + 2.0315 * gram @ gram) @ result
    return result.float()


class Learner:
    """Trains a teacher: its convolutions by Muon, and the rest by AdamW."""

    MUON_RATE = 0.015
    ADAM_RATE = 0.004
    WEIGHTS_OF_LOSSES = (3.0, 1.0, 0.2, 0.0)

    def __init__(self, teacher: Teacher, lessons: list[Lessons], batch: int) -> None:
        self.teacher = teacher
        self.batch = batch
        self.rate = torch.zeros((), device=DEVICE)
        others = [weights for weights in teacher.parameters() if weights is not teacher.convolutions]
        self.adam = adam(list(others), self.rate, decay=0.02)
        self.momentum = torch.zeros_like(teacher.convolutions)
        self.weights_of_losses = torch.tensor(self.WEIGHTS_OF_LOSSES, device=DEVICE)
        self.steps = [recorded(partial(self.step, source)) for source in lessons]

    def set_pace(self, share_of_full_rate: float) -> None:
        self.rate.fill_(self.ADAM_RATE * share_of_full_rate)

    def step(self, lessons: Lessons) -> Tensor:
        questions, labels = lessons.sample(self.batch)
        self.teacher.zero_grad()
        measures = losses(self.teacher(questions), labels)
        (measures * self.weights_of_losses).sum().backward()
        nn.utils.clip_grad_norm_(self.teacher.parameters(), 2.0)
        self.adam.step()
        with torch.no_grad():
            weights = self.teacher.convolutions
            assert weights.grad is not None
            self.momentum.lerp_(weights.grad, 0.05)
            update = orthogonalised(weights.grad.lerp(self.momentum, 0.95)) + 0.03 * weights
            weights -= self.rate * (self.MUON_RATE / self.ADAM_RATE) * update
        return measures.detach()
