format: 1
game: eldritch-world
name: Theo Nakamura
concept: >-
  Photographs fires for the evening paper, and has noticed the same face in every crowd. Play him
  to get too close, and to come back with proof.
profession: journalist
drive: avarice
skills: { strength: 0, agility: 2, wits: 1, will: -1 }
moves: [get-the-picture]
gear_choice: A negative that keeps changing
bonds:
  - Bridget Tolan is my source, and I would go to jail to hide it.
  - I ruined Alderman Crewe with a story that I now know was wrong.
