weapons:
  - name: Harpoon Gun
    id: frozen-harpoon-gun
    stress: 4
    range: close
    hands: 2
    effects: [Piercing 1]
    salvo: Snare

talents:
  - name: Sea Legs
    id: frozen-sea-legs
    text: Re-roll one d20 on an Athletics test made aboard a boat.
    test: { skill: Athletics, rerolls: 1 }

spells:
  - name: Call the Undertow
    id: frozen-call-the-undertow
    text: Black water drags at one enemy's legs, even on dry land.
    skill: Survival
    difficulty: 2
    cost: 3
    stress: 2
    effects: [Snare]
    range: medium

foes:
  - name: Drowned Pilot
    id: frozen-drowned-pilot
    text: He still guides ships in, though not to any harbour on the chart.
    tier: lieutenant
    attributes: { agility: 8, brawn: 10, coordination: 9, insight: 9, reason: 6, will: 9 }
    skills: { fighting: 2, vehicles: 3 }
    stress: 10
    injuries: 2
    weapons: [Harpoon Gun, { name: Cold Hands, stress: 3, effects: Drain }]
