"""The positions that the student learns: those that the teacher's searches met, with the teacher's verdicts."""

import torch
from torch import Tensor

from .device import DEVICE
from .features import VARIANTS, Geometry, Labels, Questions
from .teacher import Teacher

# One search's positions are much alike, so only one in so many is kept.
KEEP_EVERY = 4
HELD_OUT = 0.01


class Pool:
    def __init__(self, board: Geometry, capacity: int) -> None:
        self.board = board
        self.words = torch.empty(capacity, board.points + 1, dtype=torch.int32, device=DEVICE)
        self.added = 0
        self.batches = 0

    def overhear(self, words: Tensor) -> None:
        """Keeps some of a batch of questions, in place of the oldest."""
        self.batches += 1
        kept = words[self.batches % KEEP_EVERY :: KEEP_EVERY]
        places = torch.arange(self.added, self.added + len(kept), device=DEVICE) % len(self.words)
        self.words[places] = kept
        self.added += len(kept)

    @torch.no_grad()
    def label(self, teacher: Teacher, batch: int) -> None:
        """Asks the teacher about every position, and lists the positions of each variant."""
        self.words = self.words[: self.added]
        self.policy = torch.empty(len(self.words), self.board.points, dtype=torch.float16, device=DEVICE)
        self.values = torch.empty(len(self.words), 2, device=DEVICE)
        for start in range(0, len(self.words), batch):
            labels = teacher(Questions(self.words[start : start + batch], self.board)).as_labels()
            self.policy[start : start + batch] = labels.policy
            self.values[start : start + batch] = torch.stack([labels.expectation, labels.draw], 1)
        variants = self.words[:, self.board.points] & 255
        self.by_variant = [(variants == variant).nonzero().flatten() for variant in range(VARIANTS)]

    def groups(self, count: int) -> list[int]:
        """The variants of `count` equal groups, in about the pool's proportions, with none left out."""
        sizes = [len(members) for members in self.by_variant]
        groups = [variant for variant in range(VARIANTS) if sizes[variant]]
        while len(groups) < count:
            groups.append(max(set(groups), key=lambda variant: sizes[variant] / (groups.count(variant) + 0.5)))
        return groups

    def sample(self, groups: list[int], batch: int, held_out: bool) -> tuple[Questions, Labels]:
        """The held-out positions are a run of each variant's, so few have a neighbour among the others."""
        picks = []
        for variant in groups:
            members = self.by_variant[variant]
            split = len(members) - max(int(len(members) * HELD_OUT), 1)
            low, high = (split, len(members)) if held_out else (0, max(split, 1))
            picks.append(members[torch.randint(low, high, (batch // len(groups),), device=DEVICE)])
        chosen = torch.cat(picks)
        expectation, draw = self.values[chosen].unbind(1)
        return Questions(self.words[chosen], self.board), Labels(self.policy[chosen].float(), expectation, draw)
