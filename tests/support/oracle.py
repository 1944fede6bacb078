"""Our sheets in the notation of the yatzy-solver package."""

import zlib
from pathlib import Path

import numpy as np
import yatzy_solver

RECORDED = Path(__file__).with_name("oracle_answers")
NAMES = {"yatzy": "yatzy-scandinavian", "yahtzee": "american+forced-joker"}


def oracle_variant(variant):
    return yatzy_solver.Variant(NAMES.get(variant, variant))


def recorded_answers(variant, situations):
    """Each situation's actions, in alphabetical order, and their values.

    The package takes up to half a minute to solve a game, so it is asked only new questions.
    """
    path = RECORDED / f"{variant}-{zlib.crc32(str(situations).encode()):08x}.npz"
    if not path.exists():
        solver = yatzy_solver.Solver.build(oracle_variant(variant))
        options = (option for each in situations for option in sorted(solver.option_values(each)))
        actions, values = zip(*options, strict=True)
        np.savez_compressed(path, actions=actions, values=np.float32(values))
    with np.load(path) as recorded:
        return recorded["actions"], recorded["values"]


def their_box(box):
    return "five_of_a_kind" if box == "yahtzee" else box


def their_state(rules, sheet):
    filled = ",".join(their_box(box) for box in rules.box_ids if box in sheet.boxes) or "-"
    state = f"upper {min(sheet.upper, 63)} | filled {filled}"
    if (joker := rules.definition.joker) and joker.bonus and "yahtzee" in sheet.boxes:
        state += f" | five_of_a_kind {sheet.boxes['yahtzee']}"
    return state


def their_situation(rules, sheet, dice, rolls_left):
    faces = " ".join(map(str, sorted(dice)))
    return f"dice {faces} | rolls {rolls_left} | {their_state(rules, sheet)}"
