format: 1
game: eldritch-world
name: Sal Medeiros
concept: >-
  A burglar who went off a pier with the wrong man's strongbox, and has heard bells ever since.
  Play him to get through locked doors, and to do the shooting.
profession: criminal
drive: bad-luck
skills: { strength: 1, agility: 2, wits: 0, will: -1 }
moves: [inside-job]
gear_choice: Pocket automatic
bonds:
  - I once robbed Winifred Voss, who still doesn't know.
  - I owe Queenie Doyle of the Anchor Club more than I could steal in a year.
