format: 1
game: eldritch-world
name: Dr Odessa Pruitt
concept: >-
  Runs a dockside clinic, and has had three patients this month with salt water for blood. Play
  her to keep the others alive and to notice what they miss.
profession: doctor
drive: knowledge
skills: { strength: -1, agility: 0, wits: 2, will: 1 }
moves: [first-aid]
gear_choice: A key to the county morgue
bonds:
  - I brought Bridget Tolan back after four minutes, and I wonder what else came.
  - Coroner Loomis has seen my hands shake, and said nothing.
