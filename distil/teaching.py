"""The teacher's two courses: first the engine's games, and then its own."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import torch
from torch import Tensor

from .device import DEVICE, recorded
from .features import Geometry, Questions, describe, geometry
from .feed import Hall, Source, stored_lessons
from .teacher import Learner, Lessons, Teacher

SIZES = (15, 20)
# Of every so many halls and training steps, one is for the large board.
LARGE_BOARD_EVERY = 8


@dataclass
class Scale:
    """How much is done at once. The defaults suit a GPU with 80 GB and 16 cores."""

    batch: int = 1024
    halls: int = 16
    tables: int = 768
    lessons: int = 3_000_000
    lessons_before_training: int = 400_000
    times_a_lesson_is_used: float = 3.0
    student_batch: int = 4096


def size_index(turn: int) -> int:
    return 1 if turn % LARGE_BOARD_EVERY == 1 else 0


def progress(seconds: float) -> Iterator[float]:
    """The share of the time that has passed, again and again until all of it has."""
    start = time.monotonic()
    while (done := (time.monotonic() - start) / seconds) < 1:
        yield done


def pace(done: float) -> float:
    """The share of the full learning rate: a short ramp, a plateau, and a long fall to nothing."""
    return min(done * 40, 1.0, (1 - done) / 0.7)


class Log:
    """Prints the mean measures for each tenth of a course."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.total = torch.zeros(4, device=DEVICE)
        self.count = 0
        self.steps = 0
        self.tenths = 0

    def add(self, measures: Tensor, done: float, remark: str = "") -> None:
        self.total += measures
        self.count += 1
        self.steps += 1
        if done * 10 > self.tenths + 0.98:
            print(f"{self.title} {done:4.0%}  step {self.steps:6}  {describe(self.total / self.count)}  {remark}")
            self.total.zero_()
            self.count = 0
            self.tenths += 1
        # The clock means nothing if the steps are only queued.
        elif self.steps % 32 == 0:
            self.total.tolist()


def load_lessons(source: Source, board: Geometry, processes: int) -> Lessons:
    shares = [source.share(index, processes) for index in range(min(processes, len(source.shards)))]
    with ThreadPoolExecutor(processes) as threads:
        chunks = [chunk for chunks in threads.map(lambda share: stored_lessons(share, board), shares) for chunk in chunks]
    if not chunks:
        raise ValueError(f"the shards hold no game on a board of {board.size}")
    lessons = Lessons(board, sum(map(len, chunks)))
    while chunks:
        lessons.add(chunks.pop())
    return lessons


def study(teacher: Teacher, source: Source, seconds: float, scale: Scale) -> None:
    """Fits the teacher to the shards."""
    lessons = [load_lessons(source, geometry(size), scale.halls) for size in SIZES]
    print("lessons:", [store.added for store in lessons])
    learner = Learner(teacher, lessons, scale.batch)
    log = Log("study")
    for turn, done in enumerate(progress(seconds)):
        learner.set_pace(pace(done))
        log.add(learner.steps[size_index(turn)](), done)


class Oracle:
    """Answers one hall's questions at a time."""

    def __init__(self, teacher: Teacher, board: Geometry, tables: int) -> None:
        self.words = torch.zeros(tables, board.points + 1, dtype=torch.int32, device=DEVICE)

        @torch.no_grad()
        def answer() -> Tensor:
            outputs = teacher(Questions(self.words, board))
            return torch.cat([outputs.policy, outputs.expectation.sigmoid().unsqueeze(1)], 1)

        self.answer = recorded(answer)


def play(
    teacher: Teacher,
    source: Source,
    seconds: float,
    scale: Scale,
    rate: float,
    overhear: Callable[[Geometry, Tensor], None],
) -> None:
    """The teacher plays itself and learns from its searches, at this share of the full rate.

    `overhear` is shown every batch of questions.
    """
    boards = [geometry(size) for size in SIZES]
    oracles = [Oracle(teacher, board, scale.tables) for board in boards]
    lessons = [Lessons(boards[0], scale.lessons), Lessons(boards[1], scale.lessons // LARGE_BOARD_EVERY)]
    seed = torch.seed() % (1 << 48)
    halls = [Hall(source, boards[size_index(index)], scale.tables, seed + index) for index in range(scale.halls)]
    learner = None
    steps_due = 0.0
    log = Log("play")
    for turn, done in enumerate(progress(seconds)):
        hall = halls[turn % len(halls)]
        index = boards.index(hall.board)
        ended = hall.wait()
        oracle = oracles[index]
        oracle.words.copy_(hall.questions, non_blocking=True)
        hall.answer(oracle.answer())
        overhear(hall.board, oracle.words)
        lessons[index].add(ended)
        if learner:
            steps_due += len(ended) * scale.times_a_lesson_is_used / scale.batch
        elif rate > 0 and lessons[0].added >= scale.lessons_before_training and lessons[1].added:
            learner = Learner(teacher, lessons, scale.batch)
        if learner and steps_due >= 1:
            steps_due -= 1
            learner.set_pace(rate * min(log.steps / 100, pace(done)))
            measures = learner.steps[size_index(log.steps)]()
            log.add(measures, done, f"{sum(store.added for store in lessons):,} lessons, {turn * scale.tables:,} questions")
    for hall in halls:
        hall.close()
