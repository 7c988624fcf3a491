foes:
  - name: Black Sun Magister
    aliases: [sorcerer, wizard, occultist, villain, boss, cult leader]
    tier: nemesis
    faction: Black Sun
    text: A former lecturer who has given up sleep, friendship and his reflection, and thinks it a bargain.
    truths: [Must Be Seen to Be Clever]
    attributes: { agility: 8, brawn: 7, coordination: 8, insight: 10, reason: 11, will: 12 }
    skills:
      academia: 4
      persuasion: 3
      resilience: 3
      fighting: 2
      observation: 2
      survival: 1
      tactics: 1
    focuses: { academia: [Forbidden Books], resilience: [Resisting Magic] }
    stress: 15
    injuries: 3
    armour: 1
    courage: 2
    weapons: [Service Revolver, Fighting Knife]
    caster: researcher
    spells: [Grave Lightning, The Hungry Star]
    specials:
      - name: Others Pay
        text: He may pass a spell's cost to a follower in his zone, who resists it in his place.
      - name: The Black Chain
        text: >-
          His chain of office is his mantle and his Armour. Disarm tears it off, as if it were a
          two-handed weapon.
      - name: Another Time
        text: >-
          Once he has two injuries, the GM may spend 3 Threat on his turn to have him step into a
          shadow and leave the scene. He drops something that he needed.

  - name: Serpent Impostor
    aliases: [snake man, serpent man, shapeshifter, spy, doppelganger, boss]
    tier: nemesis
    faction: Serpent Folk
    text: It has been a vizier, a cardinal and a colonel. It keeps the office stove lit in July.
    truths: [Wears a Trusted Face, Cold-Blooded]
    attributes: { agility: 11, brawn: 9, coordination: 9, insight: 11, reason: 11, will: 10 }
    skills:
      persuasion: 4
      stealth: 4
      academia: 3
      fighting: 3
      resilience: 3
      observation: 2
      survival: 2
    focuses: { persuasion: [Bluffing], stealth: [False Identities] }
    stress: 13
    injuries: 3
    armour: 1
    courage: 1
    weapons:
      - { name: Fangs, stress: 4, effects: Persistent 3, hands: 0 }
      - Silenced Pistol
    caster: traditional
    spells: [The Unwelcome Truth, Borrowed Fog]
    specials:
      - name: Shed
        text: >-
          When nobody can see it, the GM may spend 2 Threat to give it the face of anyone it has
          touched. An injury splits the disguise.
      - name: Strike First
        text: Its fangs roll 2 more Challenge Dice against anyone who still trusts it.
      - name: Torpor
        text: In freezing air or water it gets a minor or a major action on its turn, but not both.

  - name: The Thing in the Cistern
    aliases: [tentacles, horror, monster, summoned creature, abomination, boss]
    tier: nemesis
    faction: Mythos
    text: Whoever built this place began with the lid. What lies under it is mostly arms, and it sings.
    truths: [Fills a Whole Zone, Bound to Its Pit]
    attributes: { agility: 8, brawn: 15, coordination: 6, insight: 9, reason: 5, will: 11 }
    skills: { resilience: 4, fighting: 3, athletics: 3, academia: 1, observation: 1 }
    stress: 18
    injuries: 3
    armour: 1
    courage: 2
    weapons:
      - { name: Coils, stress: 5, effects: Snare, hands: 0 }
      - { name: The Song, type: mental, stress: 4, effects: Area, hands: 0 }
    specials:
      - name: Long Arms
        text: Its coils can attack anyone within Medium range, without putting them in its Reach.
      - name: More Arms
        text: Once a round, after an agent's turn, the GM may spend 2 Threat to attack with its coils.
      - name: The Lid
        text: >-
          If it is defeated, it sinks for one round and rises unhurt. Only closing the pit ends it.
          That takes three different truths, such as Winch Repaired, Words Spoken and Arms Driven
          Back. Each needs the Create Truth action at difficulty 3, and only one can be made in a
          round.
