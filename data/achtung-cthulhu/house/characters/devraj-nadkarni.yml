format: 1
game: achtung-cthulhu
packs: [house]
name: Devraj Nadkarni
concept: >-
  An army surgeon whose report on an impossible wound was stamped secret, and so was he. He keeps
  the others alive and notices what they miss.
archetype: investigator
background: Physician
characteristic: Dreamwalker
nationality: Indian
languages: [Konkani, English]
personality: Cautious
appearance: A trim moustache, spotless hands, and the eyes of a man who dreams other people's dreams.
attributes: { agility: 6, brawn: 7, coordination: 9, insight: 11, reason: 10, will: 8 }
skills:
  medicine: 4
  observation: 3
  resilience: 3
  academia: 2
  fighting: 2
  persuasion: 1
  stealth: 1
  survival: 1
focuses:
  medicine: [Field Dressing, Post-Mortems]
  observation: [Searching Rooms]
  resilience: [Facing Horrors]
truths: [Follows the evidence anywhere, Army surgeon, Speaks Konkani and English, Indian]
contacts: [A mortuary clerk who telephones about the odd ones]
talents: [Stay With Me]
weapons: [Service Revolver, Fighting Knife, Fists and Boots]
armour: [Plated Waistcoat]
gear: [Medical bag, Specimen jars, Pocket camera]
