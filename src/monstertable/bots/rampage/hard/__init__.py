"""What `hard` adds to `normal`: a search of the whole table, the enemy's reply, and rollouts."""
