format: 1
name: Frozen
game: eldritch-world
text: My own additions.
