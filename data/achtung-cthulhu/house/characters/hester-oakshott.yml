format: 1
game: achtung-cthulhu
packs: [house]
name: Hester Oakshott
concept: >-
  A cataloguer of rare books who read one of them aloud. She casts the spells, knows what the
  monster is called, and should stand behind somebody.
archetype: occultist
background: Academic
characteristic: Bookworm
nationality: British
languages: [English, Latin]
personality: Polite
appearance: Grey cardigan, inky cuffs, and a ring of library keys that serves as her mantle.
attributes: { agility: 7, brawn: 6, coordination: 8, insight: 9, reason: 11, will: 10 }
skills:
  academia: 4
  resilience: 3
  persuasion: 3
  observation: 2
  medicine: 2
  fighting: 1
  stealth: 1
  survival: 1
focuses:
  academia: [Forbidden Books, Dead Languages]
  resilience: [Facing Horrors]
  observation: [Sensing the Uncanny]
truths: [Self-taught occultist, Keeper of the locked stacks, Speaks English and Latin, British]
contacts: [A bookseller in Lisbon who never asks what it is for]
talents: [Seen Worse]
weapons: [Warding Stone, Fists and Boots]
gear: [Library keys, Bag of salt, Notebook in her own shorthand]
caster: researcher
spells: [The Unwelcome Truth, Salt Circle, The Hungry Star]
mantle: [The Unwelcome Truth, Salt Circle]
