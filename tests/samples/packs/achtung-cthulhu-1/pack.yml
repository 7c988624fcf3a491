format: 1
name: Achtung Cthulhu 1
game: achtung-cthulhu
text: My own additions.
