professions:
  - name: Archaeologist
    aliases: [archeologist, antiquarian, explorer, excavator]
    tagline: Opens what was sealed, and can tell you why it should have stayed shut.
    text: >-
      You have spent your best years in trenches, learning what people bury and why. Lately you have
      noticed how many of the oldest doors were barred from the outside. You get the others into
      the deep places, and you know what they are looking at.
    drives: [Adventure, Avarice, Knowledge]
    bonds:
      - ___ dug me out when the tunnel came down.
      - I took something from ___'s family, and called it scholarship.
      - ___ paid for my last dig, and has not been told what I found.
      - I have seen ___'s face before, on a very old wall.
      - ___ touches everything, and I must keep them alive.
    gear: [Spade, Lantern and rope, $30]
    gear_choices:
      - { name: Hunting rifle, weapon: Hunting Rifle }
      - { name: One sweating stick of dynamite, weapon: Dynamite }
      - An amulet left out of the catalogue
      - A dead colleague's field notes

moves:
  - name: Read the Stones
    profession: Archaeologist
    aliases: [identify artifact, decipher, translate inscription, appraise relic]
    trigger: When you handle a relic or puzzle out an inscription.
    roll: Wits
    bands:
      10+: { text: "Ask {pick} of these.", pick: 3 }
      7-9: { text: "Ask {pick}. Finding out damages the piece.", pick: 1 }
      6-: You set it working, or its owner feels your touch.
    picks:
      - Who made this, and what did they fear?
      - How is it used?
      - What was it meant to keep in, or out?
      - Where is the rest of it?

  - name: Break Ground
    profession: Archaeologist
    aliases: [dig, excavate, force a door, tunnel]
    trigger: When you force a way through earth, masonry or a seal.
    roll: Strength
    bands:
      10+: You are through, and can close the way behind you.
      7-9:
        text: You are through. Pick one.
        picks:
          - It caves in once you are all inside.
          - Whatever is beyond has heard you coming.
          - { text: "You hold up the roof and take {take} damage.", take: 2 }
      6-: It opens, and something was waiting for it to.

  - name: The Old Wards
    type: advanced
    profession: Archaeologist
    aliases: [elder sign, turn monster, protective circle]
    trigger: When you hold up a relic against a Mythos creature.
    limit: once per Conflict
    roll: Will
    bands:
      10+: It cannot pass you while you stand still.
      7-9:
        text: It is held for a few breaths. Pick one.
        picks:
          - The relic crumbles.
          - { text: "You feel its mind. Lose {lose_sanity} Sanity.", lose_sanity: 2 }
      6-: It has come for that very relic.

  - name: Layer by Layer
    type: advanced
    profession: Archaeologist
    aliases: [stratigraphy]
    trigger: When you [[Search the Scene]] in a ruin, tomb or cave.
    text: On a 7 or more, ask {extra_picks} more question.
    modifies: { moves: Search the Scene, when: "in a ruin, tomb or cave", extra_picks: 1 }

  - name: Spadework
    type: advanced
    profession: Archaeologist
    aliases: [shovel fighting]
    trigger: When you [[Fight]] with a spade, crowbar or axe.
    text: Deal {extra_damage} more damage.
    modifies: { moves: Fight, when: "with a spade, crowbar or axe", extra_damage: 1 }

  - name: Builders Leave a Back Door
    type: advanced
    profession: Archaeologist
    aliases: [secret passage, hidden exit]
    trigger: When you are trapped in a place older than you are.
    text: Once per Act, say where the forgotten exit is. The Keeper gains {dread} Dread.
    limit: once per Act
    on_use: { dread: 1 }

  - name: Put It Back
    type: advanced
    profession: Archaeologist
    aliases: [return a relic, rebury]
    trigger: When you return a relic to its people or its resting place.
    text: Once per Act, the Keeper loses 2 Dread.
    limit: once per Act
    on_use: { dread: -2 }
