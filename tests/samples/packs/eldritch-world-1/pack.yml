format: 1
name: Eldritch World 1
game: eldritch-world
text: My own additions.
