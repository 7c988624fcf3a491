# An id is optional. These keep this pack apart from others that began the same way.
# When you copy an item, or make it your own, delete its id to get one made from its name.
weapons:
  - name: Harpoon Gun
    id: my-pack-harpoon-gun
    stress: 4
    range: close
    hands: 2
    effects: [Piercing 1]
    salvo: Snare
    focus: Rifles
    qualities: [Tethered]
    # Any item takes fields of your own, and a PNG, JPEG or WebP file from this folder.
    details: { Weight: Heavy, Line: 30 yards }
    # picture: { src: harpoon.png, alt: A brass gun with a coil of line }

qualities:
  - name: Tethered
    id: my-pack-tethered
    text: Its line must be wound in before it is fired again.

talents:
  - name: Sea Legs
    id: my-pack-sea-legs
    text: Re-roll one d20 on an Athletics test made aboard a boat.
    test: { skill: Athletics, rerolls: 1 }
    requires: Athletics 1

spells:
  - name: Call the Undertow
    id: my-pack-call-the-undertow
    text: Black water drags at one enemy's legs, even on dry land.
    skill: Survival
    difficulty: 2
    cost: 3
    stress: 2
    effects: [Snare]
    range: medium
    flawed: It drags at the nearest ally as well.

backgrounds:
  - name: Trawlerman
    id: my-pack-trawlerman
    bonuses: { brawn: 1, vehicles: 1 }

gear:
  - name: Tide Tables
    id: my-pack-tide-tables
    text: You always know when the causeway floods.

vehicles:
  - name: Pilot Cutter
    id: my-pack-pilot-cutter
    stress: 12
    armour: 1
    details: { Crew: 3 }

foes:
  - name: Drowned Pilot
    id: my-pack-drowned-pilot
    text: He still guides ships in, though not to any harbour on the chart.
    tier: lieutenant
    attributes: { agility: 8, brawn: 10, coordination: 9, insight: 9, reason: 6, will: 9 }
    skills: { fighting: 2, vehicles: 3 }
    stress: 10
    injuries: 2
    weapons: [Harpoon Gun, { name: Cold Hands, stress: 3, effects: Drain }]
