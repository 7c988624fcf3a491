foes:
  - name: Deathwatch
    secret: yes
    tier: nemesis
    faction: Mythos
    text: >-
      It bores through stored time as its small cousin bores through oak. Its plates are the brown
      of old varnish, and it is never seen to move: at each tick it is somewhere else.
    truths: [Moves Between Ticks, Exists Only in the Hour]
    attributes: { agility: 9, brawn: 13, coordination: 7, insight: 10, reason: 4, will: 10 }
    skills: { resilience: 4, fighting: 3, observation: 3, academia: 2, athletics: 2 }
    stress: 16
    injuries: 3
    armour: 3
    courage: 3
    weapons:
      - { name: Auger, stress: 4, effects: Piercing 1, hands: 0 }
      - { name: The Knocking, type: mental, stress: 3, effects: Area, hands: 0 }
    specials:
      - name: Tick
        text: It can leave an enemy's Reach by Movement.
      - name: Years
        text: >-
          Each injury from its auger also ages the victim ten years. Ask what they see in the
          mirror.
