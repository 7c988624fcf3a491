format: 1
game: eldritch-world
name: Winifred Voss
concept: >-
  Lost her museum post for refilling a trench and refusing to say why. Play her to go first, open
  the way and hit whatever is behind it with a spade.
profession: archaeologist
drive: adventure
skills: { strength: 2, agility: -1, wits: 1, will: 0 }
moves: [break-ground]
gear_choice: An amulet left out of the catalogue
bonds:
  - I have seen Felix Haddad's face before, on a very old wall.
  - Mrs Eastlake paid for my last dig, and has not been told what I found.
