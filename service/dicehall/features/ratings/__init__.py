"""How strong each player is at each variant, and who is strongest."""
