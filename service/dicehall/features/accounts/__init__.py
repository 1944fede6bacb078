"""An operator's own users, known by the ids that their app gives them."""
