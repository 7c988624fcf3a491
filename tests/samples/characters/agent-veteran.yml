# Mid-mission, with everything written out. Maximum stress 15, Armour 2, Courage 3, Ammo 4.
format: 1
game: achtung-cthulhu
name: Oona Tregarthen
archetype: {name: Wise Woman}
nationality: British
languages: [English, Cornish]
personality: Plucky
attributes: {agility: 7, brawn: 8, coordination: 7, insight: 11, reason: 8, will: 10}
skills: {survival: 4, resilience: 3, medicine: 2}
truths: [Keeper of the old ways]
scars: [Insomnia]
talents:
  - {name: Weathered, bonuses: {max_stress: 2, courage: 1, ammo: 1}, uses: 1, per: mission}
weapons:
  - {name: Fowling Piece, stress: 4, range: close, effects: Piercing 1, salvo: Area, hands: 2}
armour:
  - {name: Oilskin, resistance: 1}
  - {name: Salvaged Plate, resistance: 2}
gear: [Lantern]
caster: traditional
spells:
  - {name: Rowan Ward, skill: survival, difficulty: 2, cost: 3, rounds: 2}
  - {name: Cold Iron, skill: survival, cost: 4, stress: 4, defence: Will + Resilience}
mantle: [rowan ward]
overrides: {courage: 3}
stress: 9
fatigue: 1
injuries: [mental, {type: physical, name: Cracked rib, treated: yes}]
fortune: 1
fortune_spent: 1
in_combat: yes
ammo: 2
talent_uses: {Weathered: 1}
