rules:
  dread:
    per_player: 2
    per_clue: 1
    penalty_per_dread: 1
    max_penalty: 3
    per_extra_enemy: 1
    escalate_per_dread: 1
    escalate_leaves: 1

keeper_moves:
  - name: Build Dread
    aliases: [waive a miss, gain dread, take dread]
    rulings: [one-consequence]
    text: >-
      Add {dread} Dread to the pool, and nothing bad happens yet. Do this about as often as you
      give a real consequence, so that capable people do not look like bunglers.
    effect: { dread: 1 }

  - name: Impose a Penalty
    aliases: [dread penalty, difficulty, make a roll harder]
    rulings: [penalty-timing]
    when: spend
    buys: penalty
    text: >-
      Each Dread takes {{ rules.dread.penalty_per_dread }} off a roll, up to
      {{ rules.dread.max_penalty }} in all. Narrate a separate reason for every point.

  - name: Introduce a Conflict
    aliases: [start a fight, conflict cost, encounter cost, bring in a monster]
    rulings: [groups, short-of-dread]
    when: spend
    buys: conflict
    text: >-
      You must pay to bring in an enemy. It costs the lower of its Threat and Terror, so one with
      0 in either is free. For several, pay the highest cost, plus
      {{ rules.dread.per_extra_enemy }} for each further enemy.

  - id: escalate
    name: Escalate Threat/Terror
    aliases: [escalate, extra damage, increase damage]
    rulings: [escalate-limit]
    when: spend
    buys: escalate
    text: >-
      When a Move costs an Investigator Health or Sanity, each Dread adds
      {{ rules.dread.escalate_per_dread }} to the loss. The extra may not be what kills them or
      drives them mad.

  - name: Exhaust Resources
    aliases: [disarm, lose an item, take their stuff]
    text: >-
      If it is plausible, take something away: as a rule one item, though a container goes with
      its contents. You may disarm them instead. On a [[Shoot]], take {ammo} Ammo.
    effect: { ammo: 1 }

  - name: Deal Damage
    aliases: [inflict harm, monster attack, enemy attack]
    text: >-
      If it is plausible, deal the enemy's Threat as damage, or {{ rules.harm.default_damage }}
      where there is no enemy. You may [[Escalate]] it.
    effect: { take: threat }

  - name: Terrorize
    aliases: [terrorise, frighten, scare]
    text: >-
      If it is plausible, take the enemy's Terror from their Sanity, or
      {{ rules.harm.default_terror }} where there is no enemy. You may [[Escalate]] it.
    effect: { lose_sanity: terror }
