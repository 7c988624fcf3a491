moves:
  - name: Flee
    aliases: [run away, escape, retreat, chase, disengage]
    rulings: [fleeing-alone, close-quarters]
    trigger: When you run from any foe.
    roll: Agility
    bands:
      10+: You get away, and the Scene changes.
      7-9:
        text: You get away and the Scene changes, but it costs you. Pick one.
        picks:
          - You lose something important. The Keeper says what.
          - { text: You take the enemy's Threat as damage., take: threat }
          - You end up somewhere worse, though unhurt.
      6-: >-
        You are caught, and worse off than before. The Keeper decides how: often you take the
        enemy's Threat as damage.

  - name: Fight
    aliases: [melee, attack, punch, stab, brawl, hand to hand, close combat]
    rulings: [trading-blows, damage-floor]
    trigger: When you attack with your bare hands or a hand weapon.
    roll: Strength
    weapon: melee
    bands:
      10+: { text: Deal your Strength plus your weapon's damage., deal: weapon }
      7-9:
        text: Deal your Strength plus your weapon's damage, and take the enemy's Threat as damage.
        deal: weapon
        take: threat
      6-: { text: Take the enemy's Threat as damage., take: threat }

  - name: Shoot
    aliases: [ranged attack, fire a gun, throw, crossbow, firearm, jam]
    rulings: [shoot-hard-choice, last-round, close-quarters]
    trigger: When you attack from a distance, with a gun, a crossbow or something thrown.
    text: Each roll costs {ammo} Ammo.
    roll: Agility
    weapon: ranged
    on_use: { ammo: 1 }
    bands:
      10+: { text: Deal your Agility plus your weapon's damage., deal: weapon }
      7-9:
        text: >-
          You have a chance to hit. If you do, deal your Agility plus your weapon's damage
          and pay a price. Pick one.
        picks:
          - text: You hit, but they close in. You may Fight, but not Shoot, until you get clear.
            deal: weapon
          - { text: "You hit, but it takes {ammo} more Ammo.", deal: weapon, ammo: 1 }
          - { text: "You miss, and pay nothing more.", ruling: shoot-hard-choice }
      6-:
        text: The Keeper picks one.
        chooser: keeper
        picks:
          - Your weapon jams, if it can. Clearing it in a fight loses you a beat.
          - { id: wrong-target, text: Your shot finds the wrong thing or the wrong person. }

  - name: Search the Scene
    aliases: [investigate, look for clues, perception, spot hidden, examine, notice]
    rulings: [distinct-picks, clue-dread]
    trigger: When you give a place your full attention and comb through it.
    text: The Keeper's answers are true, but the truth may be “nothing”.
    roll: Wits
    bands:
      10+: { text: "Describe how you search, and ask {pick} of these questions.", pick: 3 }
      7-9: { text: "Ask {pick} of them.", pick: 1 }
      6-: >-
        You ask nothing, and the Keeper acts, perhaps with a sight that makes you
        [[Keep It Together]].
    picks:
      - What here is amiss, or not what it seems?
      - What here could be of use or value?
      - What should I beware of?
      - Who has come by lately?

  - name: Negotiate
    aliases: [persuade, talk, bargain, convince, charm, bribe, ask a favor]
    rulings: [distinct-picks]
    trigger: When you ask a Keeper character to tell you something, or to do you a favour.
    text: They may simply not know the answer.
    roll: Will
    bands:
      10+: { text: "Ask {pick} of these questions.", pick: 3 }
      7-9: { text: "Ask {pick} of them.", pick: 1 }
      6-: They refuse you, and have probably taken offence.
    picks:
      - What would it take for you to …?
      - Whom do you know who …?
      - What can you tell me about …?
      - Where is …?

  - name: Keep It Together
    aliases: [sanity check, sanity roll, san check, fear, panic, horror check]
    rulings: [fleeing-alone, frozen]
    trigger: When you meet a horror, be it a corpse or a god.
    text: >-
      Roll before you do anything else. A Mythos creature nearly always calls for it: once in each
      encounter, however often you have met before.
    roll: Will
    bands:
      10+: Your nerve holds.
      7-9: { text: "Your nerve breaks, and you must [[Flee]].", leads_to: Flee }
      6-:
        text: >-
          You freeze. Lose Sanity equal to the Mythos creature's Terror, or
          {{ rules.harm.default_terror }} for any other horror.
        lose_sanity: terror
