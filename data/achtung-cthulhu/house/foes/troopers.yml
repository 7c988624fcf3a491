foes:
  - name: Garrison Sentry
    aliases: [guard, soldier, infantry, mook, minion, patrol]
    tier: trooper
    faction: Enemy army
    text: He has been cold since October, and nobody will tell him what is in the crates.
    truths: [Bored Conscript]
    attributes: { agility: 7, brawn: 8, coordination: 8, insight: 7, reason: 7, will: 6 }
    skills: { fighting: 2, observation: 1, athletics: 1, resilience: 1 }
    stress: 5
    injuries: 1
    weapons: [Service Rifle, Fists and Boots]
    specials:
      - name: Whistle
        text: As a major action he raises the alarm, and the GM gains 2 Threat. It works once a scene.
      - name: Not Paid for This
        text: If his leader falls or a monster appears, he runs or surrenders unless the GM spends 1 Threat.

  - name: Masked Cultist
    aliases: [acolyte, fanatic, worshipper, worshiper, zealot]
    tier: trooper
    faction: Cultists
    text: By day, the postmistress or the man who reads the gas meter.
    truths: [Knows Every Back Lane]
    attributes: { agility: 8, brawn: 7, coordination: 6, insight: 7, reason: 6, will: 9 }
    skills: { stealth: 2, fighting: 1, academia: 1, persuasion: 1 }
    stress: 4
    injuries: 1
    courage: 1
    weapons: [Fighting Knife]
    specials:
      - name: Gladly
        text: When a leader in the same zone is hit, the GM may spend 1 Threat to have the cultist take the hit.
      - name: Unmasked
        text: A cultist who is called by their everyday name loses their Courage and their next turn, once.

  - name: Mustered Corpse
    aliases: [zombie, undead, walking dead, dead soldier, revenant]
    tier: trooper
    faction: Black Sun
    text: It still keeps step. Under the greatcoat, a strip of written linen holds it together.
    truths: [Already Dead, Obeys Its Last Order]
    attributes: { agility: 6, brawn: 10, coordination: 5, insight: 4, reason: 3, will: 7 }
    skills: { fighting: 2, resilience: 3 }
    stress: 6
    injuries: 1
    courage: 2
    weapons:
      - { name: Cold Grip, stress: 3, effects: Snare, hands: 0 }
    specials:
      - name: Slow March
        text: It cannot Rush.
      - name: Fall In
        text: >-
          Once defeated, it rises with no stress or injury at the end of the next round, unless it
          is burned or someone within Reach spends a minor action to pull out the linen.

  - name: Improved Hound
    aliases: [dog, guard dog, wolf, war dog, animal]
    tier: trooper
    faction: Nachtwölfe
    text: Its jaw is steel, and a valve glows behind each ear. The old collar tag is still there.
    truths: [Tracks by Scent]
    attributes: { agility: 9, brawn: 8, coordination: 5, insight: 10, reason: 3, will: 6 }
    skills: { observation: 3, athletics: 2, fighting: 2, survival: 2 }
    focuses: { survival: [Following Tracks] }
    stress: 4
    injuries: 1
    weapons:
      - { name: Steel Jaws, stress: 3, effects: Vicious, hands: 0 }
    specials:
      - name: Bring Down
        text: Knockdown costs it only 1 if another hound has the target in Reach.
      - name: Good Dog
        text: >-
          An agent who knows its old name can take it out of the fight with a major action and a
          difficulty 2 Will + Survival test.
