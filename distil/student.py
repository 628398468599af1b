"""The student: the engine's own network, as src/engine/network/forward.rs computes it."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

from .device import DEVICE, sum_rows
from .features import CODES, EDGES, LINES, OFFSETS, RINGS, RULED_OUT, THREAT_STATES, VARIANTS, Outputs, Questions

LANES = 16
REGION_KINDS = [0, 1, 0, 1, 2, 1, 0, 1, 0]
# The integer that stands for 1 in an embedding, and the bounds that keep the engine's sums within their types.
ONE = 256
MAX_EMBEDDING = 16.0
MAX_WEIGHT = 4.0
MAX_POINT = 1.5
MAX_ACTIVATION = 32.0


@dataclass(frozen=True)
class Shape:
    """The widths of a colour's view of a point, of a region's layer, and of the whole board's."""

    view: int = 32
    local: int = 16
    hidden: int = 32


class Embedding(nn.Module):
    """Rows to add up, rounded as the engine has them."""

    def __init__(self, rows: int, width: int, mean: float, spread: float) -> None:
        super().__init__()
        self.rows = nn.Parameter(mean + spread * torch.randn(rows, width))

    def unrounded(self) -> Tensor:
        return self.rows

    def forward(self) -> Tensor:
        rows = self.unrounded().clamp(-MAX_EMBEDDING, MAX_EMBEDDING)
        return rows + ((rows * ONE).round() / ONE - rows).detach()


class CodeEmbedding(Embedding):
    """A table for everybody's codes, and then one for Black's in renju, which is trained as a change to it."""

    def __init__(self, width: int, mean: float, spread: float) -> None:
        super().__init__(CODES, width, mean, spread)
        self.restricted = nn.Parameter(torch.zeros(CODES, width))

    def unrounded(self) -> Tensor:
        return torch.cat([self.rows, self.rows + self.restricted])


class Section(nn.Module):
    """Weights for each variant and kind, trained as a part that all share and a smaller part of their own."""

    # Dense layers read sums over many points, so they must move more slowly than embeddings.
    PACE = 0.4
    OWN_PACE = 0.5

    def __init__(self, kinds: int, shape: tuple[int, ...], spread: float) -> None:
        super().__init__()
        self.shared = nn.Parameter(spread / self.PACE * torch.randn(shape))
        self.own = nn.Parameter(torch.zeros(VARIANTS, kinds, *shape))

    def forward(self) -> Tensor:
        return (self.PACE * (self.shared + self.OWN_PACE * self.own)).clamp(-MAX_WEIGHT, MAX_WEIGHT)


class Batch:
    """Questions in equal groups, each of one variant, so that a group's layer is one product of matrices."""

    def __init__(self, questions: Questions, groups: int) -> None:
        self.questions = questions
        self.groups = groups
        self.variants = questions.variant.view(groups, -1)[:, 0]
        self.is_variant = (self.variants.unsqueeze(1) == torch.arange(VARIANTS, device=DEVICE)).float()
        self.is_state = (questions.threat_state.unsqueeze(1) == torch.arange(THREAT_STATES, device=DEVICE)).float()

    def weights(self, section: Section) -> Tensor:
        """Each group's."""
        weights: Tensor = section()
        return (self.is_variant @ weights.flatten(1)).view(self.groups, *weights.shape[1:])

    def times(self, inputs: Tensor, matrices: Tensor) -> Tensor:
        return (inputs.view(self.groups, -1, inputs.shape[-1]) @ matrices).flatten(0, 1)

    def dense(self, inputs: Tensor, section: Section) -> Tensor:
        return self.times(inputs, self.weights(section)[:, 0])

    def by_variant(self, section: Section) -> Tensor:
        """Each question's vector."""
        return self.weights(section).expand(-1, len(self.is_state) // self.groups, -1).flatten(0, 1)

    def by_threat_state(self, section: Section) -> Tensor:
        return self.times(self.is_state, self.weights(section))


class Student(nn.Module):
    region_kinds: Tensor

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        point = 2 * shape.view
        context = LANES + point
        self.register_buffer("region_kinds", functional.one_hot(torch.tensor(REGION_KINDS)).float())
        self.own_codes = CodeEmbedding(shape.view, 0.01, 0.03)
        self.enemy_codes = CodeEmbedding(shape.view, 0.01, 0.03)
        self.lines = Embedding(len(LINES), shape.view, 0.0, 0.01)
        self.rings = Embedding(len(RINGS), shape.view, 0.0, 0.01)
        self.own_policy = CodeEmbedding(LANES, 0.0, 0.03)
        self.enemy_policy = CodeEmbedding(LANES, 0.0, 0.03)
        self.placements = Embedding(2 * OFFSETS + len(RINGS) + EDGES, LANES, 0.05, 0.05)
        self.local_bias = Section(3, (shape.local,), 0.0)
        self.hidden_bias = Section(THREAT_STATES, (shape.hidden,), 0.1)
        self.context_bias = Section(1, (context,), 0.3)
        self.output_bias = Section(1, (2,), 0.0)
        self.value = Section(THREAT_STATES, (shape.hidden,), 0.05)
        self.draw = Section(1, (shape.hidden,), 0.0)
        self.local_weights = Section(3, (point, shape.local), 0.4 / point**0.5)
        self.hidden_weights = Section(1, (point + shape.local, shape.hidden), 0.3 / point**0.5)
        self.context_weights = Section(1, (shape.hidden, context), 0.02)

    def forward(self, questions: Questions, groups: int) -> Outputs:
        batch = Batch(questions, groups)
        points = self.points(questions)
        regions = questions.board.pooling.expand(len(points), -1, -1) @ points
        local = self.local(batch, regions)
        hidden = self.hidden(batch, torch.cat([regions.sum(1), local.sum(1)], 1))
        value_bias, draw_bias = batch.by_variant(self.output_bias).unbind(1)
        return Outputs(
            self.policy(batch, points, local, hidden).masked_fill(~questions.is_candidate, RULED_OUT),
            (hidden * batch.by_threat_state(self.value)).sum(1) + value_bias,
            (hidden * batch.by_variant(self.draw)).sum(1) + draw_bias,
        )

    def sums(self, questions: Questions) -> Tensor:
        """Each point in the mover's view and in the enemy's. With no stone in sight, or on a stone, it is zero."""
        first_line = 4 * CODES
        first_ring = first_line + len(LINES)
        is_vacant = questions.stone == 0
        views = [
            (questions.own_code, questions.enemy_code, questions.lines, questions.ring),
            (
                questions.enemy_code,
                questions.own_code,
                LINES.colours_swapped[questions.lines],
                RINGS.colours_swapped[questions.ring],
            ),
        ]
        terms = []
        for own, enemy, lines, ring in views:
            terms.append(torch.where(own % CODES > 0, own, -1))
            terms.append(torch.where(enemy % CODES > 0, 2 * CODES + enemy, -1))
            terms.append(torch.where(is_vacant & (ring > 0), first_ring + ring, -1))
            terms += torch.where(is_vacant.unsqueeze(2) & questions.line_has_stone, first_line + lines, -1).unbind(2)
        table = torch.cat([self.own_codes(), self.enemy_codes(), self.lines(), self.rings()])
        return sum_rows(table, torch.stack(terms, 2).unflatten(2, (2, -1))).flatten(2)

    def points(self, questions: Questions) -> Tensor:
        return functional.hardtanh(self.sums(questions), 0, MAX_POINT)

    def local(self, batch: Batch, regions: Tensor) -> Tensor:
        weights = torch.einsum("rk,gkio->grio", self.region_kinds, batch.weights(self.local_weights))
        bias = (self.region_kinds @ batch.weights(self.local_bias)).unsqueeze(1)
        inputs = regions.clamp(-MAX_ACTIVATION, MAX_ACTIVATION).unflatten(0, (batch.groups, -1))
        return (torch.einsum("gbri,grio->gbro", inputs, weights) + bias).flatten(0, 1).clamp(0, MAX_ACTIVATION)

    def hidden(self, batch: Batch, whole: Tensor) -> Tensor:
        sums = batch.dense(whole.clamp(-MAX_ACTIVATION, MAX_ACTIVATION), self.hidden_weights)
        return (sums + batch.by_threat_state(self.hidden_bias)).clamp(0, MAX_ACTIVATION)

    def move_features(self, questions: Questions) -> Tensor:
        first_offset = 4 * CODES
        first_ring = first_offset + 2 * OFFSETS
        terms = [
            questions.own_code,
            2 * CODES + questions.enemy_code,
            first_offset + questions.offsets(0),
            first_offset + OFFSETS + questions.offsets(1),
            first_ring + questions.ring,
            (first_ring + len(RINGS) + questions.board.edge).expand_as(questions.ring),
        ]
        rows = torch.where(questions.is_candidate.unsqueeze(2), torch.stack(terms, 2), -1)
        table = torch.cat([self.own_policy(), self.enemy_policy(), self.placements()])
        return functional.hardtanh(sum_rows(table, rows), 0, MAX_ACTIVATION)

    def policy(self, batch: Batch, points: Tensor, local: Tensor, hidden: Tensor) -> Tensor:
        context = batch.dense(hidden, self.context_weights) + batch.by_variant(self.context_bias)
        context = context.clamp(-MAX_ACTIVATION, MAX_ACTIVATION).unsqueeze(2)
        return (self.move_features(batch.questions) @ context[:, :LANES] + points @ context[:, LANES:]).squeeze(2)
