"""What a figure is offered, what is legal, and asking its player."""
