name: Mountain Book
game: achtung-cthulhu
