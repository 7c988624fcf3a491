format: 1
name: house
game: achtung-cthulhu
text: >-
  Our own additions, which supply what the Basic Rules leave to the full books: a quick way to build
  an agent, talents, weapons, armour, foes, spells, ready agents and random tables. They are not the
  publisher's rules, and none of them has been playtested.
