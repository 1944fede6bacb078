"""A later release of the service: it also knows a version 3 of Yatzy, in which Chance pays 1."""

from dataclasses import replace

from dicehall.cli import main
from dicehall_engine.variants import get_variant, register

if __name__ == "__main__":
    first = get_variant("yatzy", 1)
    boxes = [
        replace(box, score=lambda dice: 1) if box.id == "chance" else box for box in first.boxes
    ]
    register(replace(first, version=3, boxes=tuple(boxes)))
    main()
