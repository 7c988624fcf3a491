rules:
  challenge_die:
    scores: [1, 2, 0, 0, 1, 1]
    effect_faces: [5, 6]
  combat:
    difficulty: 1
    per_band: 1
    in_reach: 2
    prone_at_range: +1
    prone_in_reach: -1
    ammo: 3
    salvo_ammo: 1
    aim_rerolls: 1

attacks:
  - id: melee
    name: Melee attack
    aliases:
      [
        hand to hand,
        close combat,
        punch,
        parry,
        dodge,
        defence roll,
        defend,
        block,
        counterattack,
        knife,
        stab,
      ]
    test: Agility + Fighting
    defence: Agility + Fighting
    text: >-
      Strike a target within [[Reach]]. A defender who wins may inflict stress on you, or move
      anywhere within [[Close]] range.
  - id: ranged
    name: Ranged attack
    aliases: [shoot, shooting, gun, throw]
    test: Coordination + Fighting
    text: Shoot or throw. The target does not roll, but [[range]] can make it harder.
  - id: mental
    name: Mental attack
    aliases: [fear, terrify, psychic attack]
    test: Will + Academia
    defence: Will + Resilience
    stress_type: mental
    text: Go for the target's nerve, and inflict mental stress.

terms:
  - name: Challenge Die
    aliases: [Challenge Dice, CD, damage dice, combat dice, d6]
    text: >-
      The six-sided die for stress. Add up the scores of a pool, and count its [[effects]]
      separately. Any d6 will do.
  - name: Effect
    aliases: [weapon effects, effect symbol, weapon qualities]
    text: >-
      The special result on a [[Challenge Die]]. Each one rolled triggers all of a weapon's
      effects, such as [[Piercing]] or [[Vicious]].
  - name: Resistance
    aliases: [soak, damage reduction]
    text: >-
      What you subtract from a hit: [[Armour]] plus [[Cover]] against physical stress, or
      [[Courage]] plus [[Morale]] against mental stress.
  - name: Armour
    aliases: [armor, body armor]
    text: Physical [[resistance]] from what you wear. It adds to [[Cover]].
  - name: Cover
    aliases: [taking cover, behind a wall, hide behind, shelter]
    text: Physical [[resistance]] from the terrain. It adds to [[Armour]].
  - name: Courage
    aliases: [bravery, nerve]
    text: Mental [[resistance]] from your own nerve. It adds to [[Morale]].
  - name: Morale
    aliases: [encouragement, inspiration]
    text: Mental [[resistance]] that you draw from other people. It adds to [[Courage]].
  - name: Ammo
    aliases: [ammunition, bullets, reload]
    text: >-
      Nobody counts bullets. An agent carries {{ rules.combat.ammo }} Ammo, to spend on a
      [[Salvo]].
  - name: Salvo
    aliases: [burst, full auto, automatic fire, suppressing fire, spray, spend Ammo]
    text: A burst of fire. It costs [[Ammo]], and gives the attack an extra effect like [[Area]] or [[Stun]].
  - name: Hazard
    aliases: [falling, fire, trap, environmental damage]
    text: A danger that inflicts stress without an attacker. It can injure, and can have effects.

rulings:
  - id: salvo
    name: Firing a Salvo
    problem: Salvo is mentioned but never fully defined.
    text: >-
      Before you attack, spend {{ rules.combat.salvo_ammo }} Ammo to add the weapon's Salvo effect.
      Ammo refills at the start of each mission.
    reason: It is the simplest rule that fits every mention.
  - id: fixed-cover
    name: Cover is a fixed number
    problem: A heading speaks of rolling Cover, but the example subtracts a fixed number.
    text: >-
      Cover is fixed, and stress after resistance is never less than nothing. Morale bought as
      Challenge Dice is rolled against each hit.
    reason: The example shows the rule in use. Bought Morale is the one resistance given in dice.
  - id: best-armour
    name: Wearing several pieces of armour
    problem: The Basic Rules do not say whether one piece of armour adds to another.
    text: Only your best piece counts. [[Cover]] still adds to it, and so does a talent's bonus.
    reason: Every point of resistance makes an injury far less likely, so layers would soon stop everything.
