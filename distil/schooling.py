"""The student's course: it learns to say what the teacher says."""

from functools import partial
from pathlib import Path

import torch
from torch import Tensor, nn

from .device import DEVICE, adam, recorded
from .features import Labels, Questions, geometry, losses
from .feed import Source, stored_lessons
from .pool import Pool
from .student import Student
from .teaching import SIZES, Log, Scale, pace, size_index

# A batch is this many groups, each of one variant.
GROUPS = 16
WEIGHTS_OF_LOSSES = (1.0, 0.12, 0.03, 0.0)
DECAY = 0.02


def school(student: Student, pools: list[Pool], steps: int, scale: Scale, full_rate: float) -> None:
    rate = torch.zeros((), device=DEVICE)
    optimiser = adam(list(student.parameters()), rate, DECAY)
    weights_of_losses = torch.tensor(WEIGHTS_OF_LOSSES, device=DEVICE)

    def step(pool: Pool) -> Tensor:
        questions, labels = pool.sample(pool.groups(GROUPS), scale.student_batch, held_out=False)
        student.zero_grad()
        measures = losses(student(questions, GROUPS), labels)
        (measures * weights_of_losses).sum().backward()
        nn.utils.clip_grad_norm_(student.parameters(), 1.0)
        optimiser.step()
        return measures.detach()

    recorded_steps = [recorded(partial(step, pool)) for pool in pools]
    log = Log("school")
    for turn in range(steps):
        done = (turn + 1) / steps
        rate.fill_(full_rate * pace(done))
        log.add(recorded_steps[size_index(turn)](), done)


@torch.no_grad()
def examine(student: Student, pool: Pool, scale: Scale) -> Tensor:
    """The measures on held-out positions, which are the same ones each time."""
    with torch.random.fork_rng():
        torch.manual_seed(0)
        batches = (pool.sample(pool.groups(GROUPS), scale.student_batch, held_out=True) for _ in range(50))
        return torch.stack([losses(student(questions, GROUPS), labels) for questions, labels in batches]).mean(0)


@torch.no_grad()
def disagreement(student: Student, network: Path, source: Source) -> Tensor:
    """The student's measures against the engine's use of its `network` file. Only rounding should part them."""
    measures = []
    for size in SIZES:
        board = geometry(size)
        for chunk in stored_lessons(source, board, "--network", str(network)):
            words = chunk[torch.randperm(len(chunk), device=DEVICE)[:512]]
            numbers = words[:, board.points + 1 :].contiguous().view(torch.float32)
            labels = Labels(numbers[:, : board.points], numbers[:, -2], numbers[:, -1])
            measures.append(losses(student(Questions(words, board), len(words)), labels))
    return torch.stack(measures).mean(0)
