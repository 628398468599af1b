"""python -m distil TENGEN_CLI SHARDS NETWORK: trains a teacher, and then the network from it."""

import argparse
from pathlib import Path

from .device import DEVICE
from .export import network_file
from .features import describe, geometry
from .feed import Source
from .pool import Pool
from .schooling import disagreement, examine, school
from .student import Shape, Student
from .teacher import Teacher
from .teaching import LARGE_BOARD_EVERY, SIZES, Scale, play, study


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("shards", type=Path)
    parser.add_argument("network", type=Path)
    parser.add_argument("--study-seconds", type=float, default=30)
    parser.add_argument("--play-seconds", type=float, default=500)
    parser.add_argument("--positions", type=int, default=32_000_000)
    parser.add_argument("--steps", type=int, default=40_000)
    arguments = parser.parse_args()

    scale = Scale()
    source = Source(arguments.program, sorted(arguments.shards.glob("*.shard")))
    teacher = Teacher().to(DEVICE)
    study(teacher, source, arguments.study_seconds, scale)
    capacities = [arguments.positions, arguments.positions // LARGE_BOARD_EVERY]
    pools = {size: Pool(geometry(size), capacity) for size, capacity in zip(SIZES, capacities)}
    play(teacher, source, arguments.play_seconds, scale, 0.6, lambda board, words: pools[board.size].overhear(words))
    for pool in pools.values():
        pool.label(teacher, 2048)

    student = Student(Shape()).to(DEVICE)
    school(student, list(pools.values()), arguments.steps, scale, 0.004)
    arguments.network.write_bytes(network_file(student))
    print("held out:", describe(examine(student, pools[15], scale)))
    print("against the engine:", describe(disagreement(student, arguments.network, source.share(0, 23))))


main()
