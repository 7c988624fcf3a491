# Every kind of entry that the owner of a printed book types. All of it is invented.
qualities:
  - { name: Icebound, text: It takes a minor action to ready after a night outdoors. }

weapons:
  - name: Avalanche Rifle
    focus: Long Guns
    range: long
    stress: 5
    qualities: Icebound
    details: { Size: Major, Made in: [Graz, Steyr] }
    picture: { src: art/peak.png, alt: A peak under a red sun }

talents:
  - name: Sure Foot
    text: You never slip on ice.
    requires: Athletics 3
    details: { Keywords: Alpine }

spells:
  - name: Whiteout
    text: Snow fills the zone.
    skill: Survival
    cost: 3
    flawed: It fills your own zone too.
    details: { Tradition: Glacial }

archetypes:
  - { name: Mountaineer, text: Goes up., bonuses: { Agility: +2, athletics: 1, brawn: -1 } }

backgrounds:
  - { name: Hut Warden, bonuses: { survival: 2 }, details: { Home: The Silvretta } }

characteristics:
  - { name: Snow-blind, bonuses: { insight: 1 } }

armour:
  - { name: Sheepskin, resistance: 1, details: { Weight: Bulky } }

gear:
  - { name: Crampons, text: Climb ice as if it were rock., details: { Restriction: 1 } }

vehicles:
  - name: Motor Sledge
    text: Loud, and quick on the flat.
    stress: 6
    injuries: 2
    armour: 1
    weapons: [Avalanche Rifle]
    details: { Speed: 3 }
    picture: art/peak.png

foes:
  - name: The Hermit
    secret: true
    attributes: { agility: 8, brawn: 7, coordination: 9, insight: 12, reason: 10, will: 12 }
    stress: 9
    weapons: [{ name: Ice Axe, stress: 3, qualities: Icebound, details: { Edge: Notched } }]
