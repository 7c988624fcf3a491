format: 1
game: eldritch-world
name: Dr Ulrich Baum
concept: >-
  Left Vienna when his patients began to finish one another's sentences. Play him to keep the others
  sane, and to hear what a witness is not saying.
profession: therapist
drive: knowledge
skills: { strength: 0, agility: -1, wits: 1, will: 2 }
moves: [the-talking-cure]
gear_choice: Walking stick
bonds:
  - I have started having Felix Haddad's nightmares.
  - I had Lucy Garland committed, for telling what I now know is the truth.
