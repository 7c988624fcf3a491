format: 1
game: eldritch-world
name: Vera Kaplan
concept: >-
  A scholarship girl whose room-mate went down to the library stacks in October and is still
  renewing her books. Play her to back up a friend, and to volunteer before she has thought.
profession: student
drive: adventure
skills: { strength: 1, agility: 0, wits: -1, will: 2 }
moves: [let-me-help]
gear_choice: Baseball bat
bonds:
  - I want to be Odessa Pruitt when I am older, heaven help me.
  - Mr Lathrop pays my fees, and has never said why.
