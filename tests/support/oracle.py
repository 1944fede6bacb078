"""Our sheets in the notation of the yatzy-solver package."""

import yatzy_solver

NAMES = {"yatzy": "yatzy-scandinavian", "yahtzee": "american+forced-joker"}


def oracle_variant(variant):
    return yatzy_solver.Variant(NAMES.get(variant, variant))


def their_box(box):
    return "five_of_a_kind" if box == "yahtzee" else box


def their_state(rules, sheet):
    filled = ",".join(their_box(box) for box in rules.box_ids if box in sheet.boxes) or "-"
    state = f"upper {min(sheet.upper, 63)} | filled {filled}"
    if rules.joker and rules.joker.bonus and "yahtzee" in sheet.boxes:
        state += f" | five_of_a_kind {sheet.boxes['yahtzee']}"
    return state


def their_situation(rules, sheet, dice, rolls_left):
    faces = " ".join(map(str, sorted(dice)))
    return f"dice {faces} | rolls {rolls_left} | {their_state(rules, sheet)}"
