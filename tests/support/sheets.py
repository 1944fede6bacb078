def random_sheet(rules, rng, turns=None):
    """A sheet that play could lead to, with lucky dice so that bonuses and Jokers come up."""
    sheet = rules.sheet({})
    for _ in range(rng.randrange(len(rules.boxes)) if turns is None else turns):
        choices = rules.choices(sheet.boxes, lucky_dice(rng, rules.dice))
        richest = max(choices, key=lambda choice: choice.points)
        left = rng.randrange(rules.rolls + sheet.saved_rolls) if rules.saved_rolls else 0
        sheet = rules.fill(sheet, rng.choice([richest, rng.choice(choices)]), left)
    return sheet


def lucky_dice(rng, count=5):
    favourite, pull = rng.randint(1, 6), rng.choice([0, 0.5, 0.95])
    return tuple(favourite if rng.random() < pull else rng.randint(1, 6) for _ in range(count))
