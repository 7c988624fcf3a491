talents:
  - name: Baling Wire and Spit
    aliases: [jury-rig, mechanic, improvise, repair]
    test: { skill: engineering, difficulty: -1 }
    text: >-
      When you mend or build something from whatever is lying about, you may lower the difficulty
      by 1. If you do, it falls to bits at the end of the scene.

  - name: Brass Neck
    aliases: [bluff, impostor, con artist, fast talk]
    test: { skill: persuasion, dice: 1 }
    text: When you claim a rank or a right that you do not have, roll an extra d20 for free.

  - name: Cat's Feet
    aliases: [sneak, silent, burglar]
    test: { skill: stealth, rerolls: 1 }
    text: When you sneak or hide with no ally in your zone, you may re-roll one d20.

  - name: Charmed Life
    aliases: [lucky, luck, extra fortune]
    bonuses: { fortune: 1 }
    text: >-
      You start each mission with 1 more [[Fortune]]. Whenever you spend your last, tell the table
      about an even closer shave.

  - name: Deep Pockets
    aliases: [extra ammo, ammunition, quartermaster]
    bonuses: { ammo: 2 }
    text: >-
      You start each mission with 2 more [[Ammo]], and allies in your zone may spend yours if you
      let them.

  - name: Hard as Nails
    aliases: [tough, toughness, extra stress, hit points]
    bonuses: { max_stress: 3 }
    text: Your [[stress track]] is 3 longer. You have been left for dead before, and it did not take.

  - name: Held Breath
    aliases: [sniper, marksman, sharpshooter, crack shot]
    test: { attribute: coordination, skill: fighting, bonus_momentum: 1, aimed: true }
    text: >-
      When you [[action/aim|Aim]] and then hit with a ranged attack, gain 1 [[Bonus Momentum]]. It
      can only buy a Challenge Die for that attack.

  - name: It Was in a Footnote
    aliases: [scholar, lore, research, well read]
    test: { skill: academia, bonus_momentum: 2 }
    uses: 1
    per: scene
    text: >-
      When you pass a test to recall or research something, name the obscure book that you read it
      in and gain 2 [[Bonus Momentum]]. It can only be spent to [[Obtain Information]].

  - name: On My Mark
    aliases: [leader, officer, commander, plan]
    test: { skill: tactics, dice: 2 }
    uses: 1
    per: scene
    text: >-
      When you call out a plan and test Tactics to create a truth that helps your allies, roll two
      extra d20s for free.

  - name: Seen Worse
    aliases: [brave, fearless, veteran, steady nerves]
    bonuses: { courage: 1 }
    text: You have 1 more [[Courage]]. Decide what it was that you saw, and whether you ever talk of it.

  - name: Stay With Me
    aliases: [medic, doctor, first aid, healer]
    test: { skill: medicine, difficulty: -1 }
    text: >-
      When you [[Stabilise]] someone or treat their injury, lower the difficulty by 1, so long as
      you can talk to them while you work.

  - name: One More Knot
    aliases: [extra spell, extra power, sorcerer, spellcaster]
    bonuses: { power: 1 }
    text: >-
      For casters only. You have 1 more [[Power]], so your [[mantle]] holds one more spell. Animals
      will no longer stay in a room with you.
