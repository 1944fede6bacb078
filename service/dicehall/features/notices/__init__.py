"""Reading notices, and the notices that follow from rooms and sanctions."""
