format: 1
game: achtung-cthulhu
packs: [house]
name: Odile Peyrac
concept: >-
  A conjuror's assistant who did all the real work. She gets past locks and sentries, and wants to
  know where the conjuror went when the cabinet finally worked.
archetype: infiltrator
background: Entertainer
characteristic: Street Kid
nationality: French
languages: [French, English]
personality: Audacious
appearance: Small and cropped, in soft shoes, with a coin always walking across her knuckles.
attributes: { agility: 11, brawn: 6, coordination: 10, insight: 9, reason: 7, will: 8 }
skills:
  stealth: 4
  athletics: 3
  fighting: 3
  engineering: 2
  observation: 2
  persuasion: 1
  resilience: 1
  survival: 1
focuses:
  stealth: [Moving Silently]
  athletics: [Scaling Walls]
  fighting: [Blades]
  engineering: [Locks and Safes]
truths: [Resistance burglar, Music-hall escape artist, Speaks French and English, French]
contacts: [A wardrobe mistress who can copy any uniform]
talents: [Cat's Feet]
weapons: [Fighting Knife, Silenced Pistol, Fists and Boots]
gear: [Lockpicks, Silk climbing line, Greasepaint]
