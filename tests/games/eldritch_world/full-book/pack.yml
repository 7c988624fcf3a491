name: Fen Book
game: eldritch-world
