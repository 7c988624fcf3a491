format: 1
game: achtung-cthulhu
packs: [house]
name: Maxine Tolliver
concept: >-
  A crop-duster who rebuilt her own aeroplane after something above the clouds bit it. She drives,
  flies, mends and blows things up.
archetype: grease-monkey
background: Barnstormer
characteristic: Young at Heart
nationality: American
languages: [English, Spanish]
personality: Plucky
appearance: Goggles pushed up into a red headscarf, and a tooth the size of a trowel in her tool roll.
attributes: { agility: 8, brawn: 9, coordination: 11, insight: 7, reason: 10, will: 6 }
skills:
  engineering: 4
  vehicles: 3
  fighting: 3
  resilience: 2
  observation: 2
  athletics: 1
  academia: 1
  persuasion: 1
focuses: { engineering: [Demolitions, Weird Machines], vehicles: [Flying], fighting: [Handguns] }
truths: [Can fix anything once, Flying-circus pilot, Speaks English and Spanish, American]
contacts: [A supply sergeant who owes her a jeep]
talents: [Baling Wire and Spit]
weapons: [Service Revolver, Cosh, Fists and Boots]
gear: [Tool roll, Two demolition charges, Electric torch]
