"""How to play well: solvers, odds, advice, reviews and computer opponents."""
