"""A later release of the service: it also knows a version 3 of Yatzy, whose one box pays 1."""

from dataclasses import replace

from dicehall.cli import main
from dicehall_engine.variants import load_rules, register

if __name__ == "__main__":
    rules = {"name": "Yatzy", "boxes": [{"id": "chance", "label": "Chance", "points": 1}]}
    register(replace(load_rules(rules), id="yatzy", version=3))
    main()
