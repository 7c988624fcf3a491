rules:
  effects:
    area_targets: 1
    drain_fatigue: 1
    intense_injuries: 1
    vicious_stress: 1
    stun_minimum: 1
    physical_snare_test: brawn + athletics
    mental_snare_test: will + resilience

effects:
  - name: Area
    aliases: [blast, explosion, splash, AoE]
    text: >-
      For each effect, {{ rules.effects.area_targets }} more target within [[Close]] range of the
      first suffers the whole attack.
  - name: Backlash
    aliases: [recoil, self damage]
    rated: yes
    text: For each effect, the attacker takes X stress. The GM says whether physical or mental.
  - name: Drain
    aliases: [inflict Fatigue]
    text: For each effect, the target takes {{ rules.effects.drain_fatigue }} [[Fatigue]].
  - name: Intense
    aliases: [extra injury]
    text: >-
      If you roll any effect and the attack causes an [[injury]], it causes
      {{ rules.effects.intense_injuries }} more.
  - name: Persistent
    aliases: [burning, on fire, poison, ongoing damage]
    rated: yes
    text: >-
      The target takes X Challenge Dice of the same kind of stress at the start of its turn, for as
      many rounds as you rolled effects.
  - name: Piercing
    aliases: [armor piercing, armour piercing, penetration]
    rated: yes
    text: For each effect, ignore X [[resistance]].
  - name: Snare
    aliases: [grapple, entangle, break free]
    text: >-
      The target can take no action of the attack's type, physical or mental, except to break free.
      That is a test with a difficulty equal to the effects rolled.
  - name: Stun
    aliases: [stunned, dazed]
    text: If the effects equal or exceed the target's [[Resilience]], it loses its next turn.
  - name: Vicious
    aliases: [extra stress, deadly]
    text: Each effect adds {{ rules.effects.vicious_stress }} stress.

rulings:
  - id: effects-and-resistance
    name: Effects and resistance
    problem: The rules do not say whether effects work when no stress gets through, or in what order.
    text: >-
      They all work except Intense, which needs an injury. Add Vicious before resistance. Piercing
      lowers whichever resistance applies, but never below nothing. Persistent stress meets all
      resistance except Cover, and does not stack.
    reason: Only Intense says that it needs harm done, and a wall is no help once you are alight.
  - id: snare
    name: Breaking a Snare
    problem: The rules give a difficulty for breaking free, but no test.
    text: It is a major action. Roll Brawn + Athletics, or Will + Resilience against a mental Snare.
    reason: Athletics is the skill of force, and Will + Resilience already resists a mental attack.
  - id: second-snare
    name: Snared or burning twice
    problem: A target who is already under a Snare or a Persistent effect can be given another.
    text: >-
      Keep only the worse. That is the Snare with the higher difficulty, or the Persistent effect
      with more dice still to roll over all its rounds. On a tie, keep the one that you had.
    reason: Nothing says that they add up, and a weak second hit should never loosen the first.
  - id: stun-minimum
    name: Stun needs an effect
    problem: As written, a roll with no effects would stun a target who has no Resilience.
    text: Stun needs at least {{ rules.effects.stun_minimum }} effect.
    reason: Every other weapon effect needs one.
  - id: repeated-effect
    name: The same effect twice
    problem: A [[Salvo]] can add an effect that the weapon already has.
    text: An effect counts only once. If it takes a number, use the higher.
    reason: A rolled effect triggers each of the weapon's effects, and nothing says that one can fire twice.
