rules:
  magic:
    mantle_difficulty: 0
    counter_difficulty: 1
    push_threat: 1
    duration_factor: 2

casters:
  - name: Traditional
    aliases: [witch, shaman, druid]
    power: 2
    prepares: Insight + Survival
    attribute: Insight
    text: You spent years learning a closely guarded tradition, and its taboos protect you.
  - name: Researcher
    aliases: [wizard, scholar of magic]
    power: 2
    prepares: Reason + Academia
    attribute: Reason
    text: >-
      You pieced your art together from tomes and scraps. No spell is closed to you, which is just
      how the Mythos tempts you.
  - name: Dabbler
    aliases: [amateur caster, push Power]
    power: 1
    pushed_power: 3
    prepares: Will + Resilience
    attribute: Will
    text: >-
      You stumbled on magic. Your spells are flawed and dangerous, and new ones come hard. When you
      push your Power, each effect rolled adds {{ rules.magic.push_threat }} Threat.

spends:
  - id: spell-morale
    aliases: [reduce spell cost]
    name: Resist the Cost
    when: spell
    cost: 1
    text: Gain a Challenge Die of [[Morale]] against the spell's cost.
  - id: spell-stress
    aliases: [more spell damage]
    name: Strengthen the Spell
    when: spell
    cost: 1
    limit: 3
    text: Add a Challenge Die to the stress that the spell inflicts.
  - id: spell-duration
    aliases: [extend a spell, last longer]
    name: Prolong the Spell
    when: spell
    cost: 2
    text: Double a duration that is measured in rounds.

terms:
  - name: Battlefield magic
    aliases: [spell, sorcery]
    text: Short-lived spells, quick enough to cast in a fight.
  - name: Ritual magic
    aliases: [summoning]
    text: >-
      Intricate and mighty workings that reach dark beings or make lasting changes. The Basic Rules
      give no procedure for it.
  - name: Power
    aliases: [spell power, magic dice]
    text: A caster's strength, in Challenge Dice. It is also how many spells their [[mantle]] holds.
  - name: Mantle
    aliases: [prepare spells, spell slots, wand]
    text: >-
      The token, icon or wand that holds a caster's [[bound spells]], as many as their [[Power]],
      until they sleep or pass out.
  - name: Bound spell
    aliases: [prepared spell, memorised spell]
    text: A spell held in your [[mantle]]. You can cast no others.
  - name: Spell cost
    aliases: [mana, casting cost]
    text: >-
      The Challenge Dice of mental stress that you take after casting, pass or fail. [[Courage]]
      and [[Morale]] resist it.
  - name: Miscast
    aliases: [spell failure, backfire]
    text: A [[complication]] on a spell. It should be spectacular, but never makes a pass fail.
  - name: Counterspell
    aliases: [dispel, counter spell]
    text: >-
      Once a round, roll your [[Power]] against a caster whom you can see. Each effect makes their
      spell {{ rules.magic.counter_difficulty }} harder. You cannot cast on your next turn.

rulings:
  - id: spell-complications
    name: A spell's complication range
    problem: >-
      The rule adds a spell's difficulty to the range, so difficulty 2 would give 18–20. Its own
      example gives 19–20.
    text: >-
      Follow the example. The range equals the spell's printed difficulty, or
      {{ rules.complications.range }} if that is more, and injuries widen it as usual. Truths and
      Counterspells that change the difficulty leave it alone. If you prefer the other reading,
      make the range one wider.
    reason: An example shows what was meant, and the community's Foundry VTT system follows it too.
  - id: spell-range
    name: A spell's range
    problem: A weapon's range is an ideal band. The rules do not say whether a spell's is that, or a limit.
    text: It is a limit. A spell is no harder anywhere within its range, and cannot be cast beyond it.
    reason: The penalty for each band is a rule for ranged weapons, and a spell names its own difficulty.
  - id: mantle
    name: Casting keeps the spell
    problem: The rules do not say whether casting a bound spell uses it up.
    text: It stays in the mantle, and you can cast it again.
    reason: Every casting already costs stress.
  - id: dabbler-push
    name: Pushing Power
    problem: The rules do not say how long a Dabbler's pushed Power lasts.
    text: It lasts for one roll. The mantle holds no more spells than before.
    reason: The price is paid on the effects of a roll, so the gain belongs to that roll.
