format: 1
name: house
game: eldritch-world
text: >-
  Our own additions, which fill the gaps that the game leaves to its readers: seven Professions,
  three Drives, a Move for general risk, weapons, foes, ready Investigators and random tables.
  None of it has been playtested.
