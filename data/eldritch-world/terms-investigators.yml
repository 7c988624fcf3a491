terms:
  - name: Profession
    aliases: [class, playbook, occupation, job]
    text: An Investigator's line of work. It sets their gear and the Drives and Moves on offer.
  - name: Drive
    aliases: [motivation, alignment]
    text: Why an Investigator is tangled in the Mythos. Playing it earns Experience.
  - name: Skill
    aliases: [stats, attributes, ability scores, characteristics]
    text: Strength, Agility, Wits or Will. You add one of them to each roll.
  - name: Strength
    aliases: [str]
    text: The Skill of muscle and stamina. You roll it to Fight, and it counts towards Health.
  - name: Agility
    aliases: [agi, dexterity]
    text: >-
      The Skill of speed and coordination. You roll it to Flee and Shoot, and it counts towards
      Health.
  - name: Wits
    aliases: [intelligence]
    text: >-
      The Skill of alertness and memory. You roll it to Search the Scene, and it counts towards
      Sanity.
  - name: Will
    aliases: [willpower, charisma]
    text: >-
      The Skill of resolve, influence and resisting terror. You roll it to Negotiate and Keep It
      Together, and it counts towards Sanity.
  - name: Gear
    aliases: [equipment, inventory, encumbrance, carrying, weight, items, money, starting equipment]
    text: What an Investigator carries. Nothing has a weight; the Keeper judges what is plausible.
  - name: Bond
    aliases: [relationship, contact, friend, connection, hx]
    text: >-
      A sentence that ties you to another Investigator or a Keeper character. It gives leverage in
      the story, and earns Experience when it comes up.
  - name: Health
    aliases: [hit points, hp, maximum health]
    text: >-
      How much damage an Investigator can take. Its maximum is {{ rules.health.base }} + Strength +
      Agility, and at 0 they are dead.
  - name: Sanity
    aliases: [san, maximum sanity, mental health]
    text: >-
      How much horror an Investigator can bear. Its maximum is {{ rules.sanity.base }} + Wits +
      Will, and at 0 they are mad.
  - name: Death
    aliases: [dying, dead, zero health, killed, 0 Health, 0 hp, die]
    text: An Investigator whose Health reaches 0 is dead. There is no roll to save them.
  - name: Madness
    aliases: [insanity, insane, going mad, zero sanity, 0 Sanity, crazy, lose my mind]
    text: An Investigator whose Sanity reaches 0 is mad, and becomes a Keeper character.
  - name: Damage
    aliases: [harm, unarmed, weapon damage]
    text: >-
      Physical harm. You deal the Skill you rolled plus your weapon's damage, and an enemy deals
      its Threat.
  - name: Ammo
    aliases: [ammunition, bullets, reload, reloading, spare rounds]
    text: >-
      The shots in a ranged weapon, which each Shoot uses up. By our ruling spares are counted
      apart, and reloading takes a beat.
  - name: Supplies
    aliases: [medical supplies, first aid kit, medkit]
    text: The uses left in a first aid kit or the like. First Aid cannot be given without them.
  - name: Infection
    aliases: [infected wound]
    text: >-
      One price of a 7–9 on First Aid. It takes {{ rules.harm.infection_penalty }} off Strength. By
      our ruling it ends at full Health, or with a 10+ on First Aid.
  - name: Experience
    aliases: [xp, experience points, exp]
    text: >-
      What an Investigator earns at the End of Act. It restores Health and Sanity then, or buys
      Skills and Moves at the End of Chapter.
  - name: Recovery
    aliases: [rest, healing, regain sanity, regain health]
    text: >-
      At the End of Act, you may restore Health or Sanity for
      {{ rules.experience.recovery_cost }} Experience a point.
  - name: Raising a Skill
    aliases:
      [
        skill cost,
        skill cap,
        increase a stat,
        improve,
        upgrade,
        raise Strength,
        raise Agility,
        raise Wits,
        raise Will,
      ]
    text: >-
      At the End of Chapter, Experience buys Skills step by step. The cap is
      {{ rules.advancement.skill_cap }}, and only {{ rules.advancement.skills_at_cap }} Skill may
      reach it.
