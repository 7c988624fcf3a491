format: 1
game: achtung-cthulhu
packs: [house]
name: Ragnhild Ulvestad
concept: >-
  A smuggler who ran brandy past the customs and now runs agents past the navy. She makes the
  plan, and talks her way out when it fails.
archetype: commander
background: Criminal
characteristic: Raised by the Sea
nationality: Norwegian
languages: [Norwegian, English, German]
personality: World Weary
appearance: Fifty, weathered and unhurried, in a dead harbourmaster's coat.
attributes: { agility: 6, brawn: 7, coordination: 9, insight: 10, reason: 8, will: 11 }
skills:
  persuasion: 4
  tactics: 3
  fighting: 3
  vehicles: 2
  survival: 2
  observation: 1
  resilience: 1
  stealth: 1
focuses:
  { persuasion: [Bluffing], tactics: [Raids], fighting: [Long Guns], vehicles: [Small Boats] }
truths: [Used to being obeyed, Smuggling skipper, Fluent in English and German, Norwegian]
contacts: [The customs officer who chased her for twenty years]
talents: [On My Mark]
weapons: [Service Rifle, Fire Axe, Fists and Boots]
gear: [Binoculars, Forged harbour passes, Flask of brandy]
