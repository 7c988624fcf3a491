format: 1
name: Frozen
game: achtung-cthulhu
text: My own additions.
