about:
  name: Eldritch World
  tagline: Slow cosmic horror on two six-sided dice, one evening at a time.
  credit: Eldritch World is © 2014 Matt Wall, and is Powered by the Apocalypse.
  original: Look for Matt Wall's original, a 24-hour RPG of August 2014.
  rights: >-
    Matt Wall wrote it in a day, drawing on D. Vincent Baker's Apocalypse World (2010) and Kenneth
    Hite's Trail of Cthulhu (Pelgrane Press, 2008). Distributing or publishing the game needs his
    permission.
