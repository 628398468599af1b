"""The other end of the pipes of `tengen-cli feed`."""

import subprocess
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path

import torch
from torch import Tensor

from .device import DEVICE, ON_GPU
from .features import Geometry

PIPE_BYTES = 1 << 20


@dataclass
class Source:
    """The program, and the shards that it reads."""

    program: Path
    shards: list[Path]

    def share(self, index: int, shares: int) -> "Source":
        return Source(self.program, self.shards[index::shares])

    def start(self, board: Geometry, *options: str) -> subprocess.Popen[bytes]:
        command = [str(self.program), "feed", "--size", str(board.size), *options, *map(str, self.shards)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pipesize=PIPE_BYTES)


def read_into(process: subprocess.Popen[bytes], words: Tensor) -> Tensor:
    """The rows of `words` that were filled before the output ended."""
    assert isinstance(process.stdout, BufferedReader)
    length = process.stdout.readinto(words.numpy().data) if words.numel() else 0
    if length < words.nbytes and process.wait() != 0:
        raise RuntimeError("tengen-cli feed failed")
    return words[: length // (4 * words.shape[1])]


def stored_lessons(source: Source, board: Geometry, *options: str) -> list[Tensor]:
    """The lessons in the shards, on the device."""
    chunks = []
    buffer = torch.empty(16384, 2 * board.points + 3, dtype=torch.int32, pin_memory=ON_GPU)
    with source.start(board, *options) as process:
        while len(words := read_into(process, buffer)):
            chunks.append(words.to(DEVICE, copy=True))
    return chunks


class Hall:
    """A process in which the teacher plays many games at once. A thread of its own waits on the pipes."""

    def __init__(self, source: Source, board: Geometry, tables: int, seed: int) -> None:
        self.board = board
        self.process = source.start(board, "--tables", str(tables), "--seed", str(seed))
        self.questions = torch.empty(tables, board.points + 1, dtype=torch.int32, pin_memory=ON_GPU)
        self.answers = torch.empty(tables, board.points + 1, pin_memory=ON_GPU)
        self.thread = ThreadPoolExecutor(1)
        self.round: Future[Tensor] = self.thread.submit(self.read_round)

    def wait(self) -> Tensor:
        """Waits for `questions` to be filled, and gives the lessons of the games that have ended."""
        return self.round.result()

    def answer(self, answers: Tensor) -> None:
        self.answers.copy_(answers, non_blocking=True)
        copied = torch.cuda.current_stream().record_event(torch.cuda.Event(blocking=True)) if ON_GPU else None
        self.round = self.thread.submit(self.exchange, copied)

    def exchange(self, copied: torch.cuda.Event | None) -> Tensor:
        if copied:
            copied.synchronize()
        assert self.process.stdin
        self.process.stdin.write(self.answers.numpy().data)
        self.process.stdin.flush()
        return self.read_round()

    def read_round(self) -> Tensor:
        read_into(self.process, self.questions)
        count = read_into(self.process, torch.empty(1, 1, dtype=torch.int32))
        lessons = torch.empty(int(count), 2 * self.board.points + 3, dtype=torch.int32, pin_memory=ON_GPU)
        return read_into(self.process, lessons)

    def close(self) -> None:
        self.wait()
        self.process.communicate()
        self.thread.shutdown()
