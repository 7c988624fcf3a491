"""A simulated Conflict. Its tactics are stated for readers in `parts/adventure/tactics.html.j2`."""
