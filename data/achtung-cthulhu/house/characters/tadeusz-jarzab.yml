format: 1
game: achtung-cthulhu
packs: [house]
name: Tadeusz Jarząb
concept: >-
  A heavyweight boxer who has fought in three armies since his own fell. He goes through the door
  first, and is still walking home the long way.
archetype: soldier
background: Athlete
characteristic: The Lucky One
nationality: Polish
languages: [Polish, English]
personality: Generous
appearance: A flattened nose, a gentle voice, and a front-door key on a bootlace.
attributes: { agility: 9, brawn: 11, coordination: 10, insight: 7, reason: 6, will: 8 }
skills:
  fighting: 4
  athletics: 3
  resilience: 3
  survival: 2
  observation: 2
  stealth: 1
  tactics: 1
  vehicles: 1
focuses:
  { fighting: [Automatic Fire, Brawling], athletics: [Parachuting], resilience: [Forced Marches] }
truths: [Paratroop sergeant, Dockyard boxing champion, Speaks Polish and English, Polish]
contacts: ["His old trainer, who now runs an escape line"]
talents: [Deep Pockets]
weapons: [Submachine Gun, Hand Grenades, Fists and Boots]
armour: [Helmet and Battledress]
gear: [Rope, Wire cutters, Chocolate for other people]
