format: 1
game: eldritch-world
name: Felix Haddad
concept: >-
  Writes for the horror magazines, and has just found his latest plot in his grandfather's diary.
  Play him to do the talking, keep his nerve and dream things that he should not.
profession: writer
drive: ancestry
skills: { strength: -1, agility: 0, wits: 1, will: 2 }
moves: [dream-true]
gear_choice: A manuscript that you don't recall typing
bonds:
  - I put Odessa Pruitt in a story, and it ended badly.
  - Ambrose Quill and I have exchanged letters for years, and only just met.
