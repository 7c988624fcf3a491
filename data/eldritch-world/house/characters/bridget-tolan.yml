format: 1
game: eldritch-world
name: Bridget Tolan
concept: >-
  A police matron turned private eye, who found a missing husband in three different towns on the
  same night. Play her to ask the hard questions, and to shoot when the answer has teeth.
profession: detective
drive: bad-luck
skills: { strength: -1, agility: 2, wits: 0, will: 1 }
moves: [interrogate]
gear_choice: 6 spare rounds
bonds:
  - Winifred Voss has buried secrets, and I mean to dig them up.
  - When I need to get hold of something, I rely on Manny Fisk the pawnbroker.
