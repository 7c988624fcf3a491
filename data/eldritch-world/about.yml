about:
  name: Eldritch World
  tagline: Slow cosmic horror on two six-sided dice, one evening at a time.
  credit: Eldritch World is © 2014 Matt Wall, and is Powered by the Apocalypse.
  original: Look for Matt Wall's original, a 24-hour RPG of August 2014.
