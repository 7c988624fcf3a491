# An agent whose weapons, talent and spell are written out, with every shorthand.
Format: 1
Game: Achtung! Cthulhu
Name: Ilse Marchetti
Archetype: {name: Lighthouse keeper}
Language: Italian
Attributes: {Agility: 8, Will: +11}
Focuses:
  Fighting: Flare   pistols
Talents:
  - name: Storm sense
    text: "  Spend [[term/momentum|a point]] to read the sky. "
    bonuses: {Armor: 1, stress: −1}
    uses: 1
    per: Mission
Weapons:
  - name: Flare pistol
    Damage: 3 CD
    band: Close
    effects: Vicious, Piercing 1; (persistent:2)
    salvo: {piercing: 2}
  - {name: Boat hook, dice: 2cd, effects: [Stun, {effect: piercing, rating: 1}]}
Armor: {name: Oilskins, resistance: 1}
Spells: {name: Fog, skill: Academia, cost: 2, defense: Will + Resilience}
Injuries: [Mental, {name: Burnt hand, treated: Yes}]
In Combat: off
Fortune:
