rules:
  momentum:
    start: 0
    max: 6

terms:
  - name: Momentum
    aliases: [extra successes, group pool, metacurrency, spend Momentum, bank, save successes]
    text: >-
      Each success beyond a test's difficulty. Spend it at once, or bank it in the group's pool,
      which holds at most {{ rules.momentum.max }}.
  - name: Bonus Momentum
    aliases: [free Momentum]
    text: >-
      Extra [[Momentum]] from a talent, an item or the situation. It is added only when you pass,
      may be tied to one use, and cannot be banked.

spends:
  - name: Buy d20s
    aliases: [extra d20, extra dice, buy dice, dice cost]
    costs:
      - { amount: 1, label: first die }
      - { amount: 2, label: second }
      - { amount: 3, label: third }
    text: >-
      Before you roll, add a d20 to your next test, paying for each die in turn. A test takes at most
      {{ rules.tests.max_extra_dice }} extra dice, counting any from talents.
  - name: Buy Challenge Dice
    aliases: [Bonus Challenge Dice, buy CD, extra damage, bonus damage]
    cost: 1
    limit: 3
    text: After an attack hits, and before you roll its stress, add a [[Challenge Die]].
  - name: Create Truth
    cost: 2
    text: Establish a [[truth]] about your agent, your target or the scene.
  - name: Obtain Information
    aliases: [ask a question]
    cost: 1
    text: >-
      Ask the GM one question, suited to your test, about something that is not obvious in the
      situation, the place or the people. The answer is true, though it may be vague. Pay again to
      ask another.
  - name: Reduce Time
    aliases: [faster, hurry]
    text: Finish the job sooner. The GM sets the price and the time saved.
  - name: Confidence
    aliases: [gain Morale, steel your nerves]
    when: conflict
    cost: 1
    limit: 4
    text: Gain a Challenge Die of [[Morale]] until your next turn.
  - name: Disarm
    aliases: [knock a weapon away]
    when: conflict
    costs:
      - { amount: 2, label: one-handed }
      - { amount: 3, label: two-handed }
    text: A target within [[Reach]] drops a weapon.
  - name: Knockdown
    aliases: [trip, knock down]
    when: conflict
    cost: 2
    text: Your target falls [[prone]].
  - name: Extra Minor Action
    when: conflict
    cost: 1
    limit: 1
    per: turn
    text: Take one more [[minor action]].
  - name: Secondary Target
    aliases: [second target, cleave]
    when: conflict
    cost: 2
    text: Another target within [[Reach]] of the first suffers the whole attack too.

rulings:
  - id: dice-cost
    name: Paying for extra d20s
    problem: >-
      Dice can be bought with Momentum or with Threat. The rules do not say whether one purchase may
      use both.
    text: Pay in Momentum, Threat or any mix of the two.
    reason: Threat stands in for Momentum point for point, so a mix costs no less than either.
  - id: talent-dice
    name: The price of a die after a talent's
    problem: >-
      A talent's dice count towards the limit on extra dice, and the rules do not say whether they
      also use up the lowest prices.
    text: They do not. The first die that you pay for is always at the first price.
    reason: The rule speaks only of the limit, and a free die should not make the next one dearer.
  - id: momentum-pool
    name: The Momentum pool
    problem: The rules give the pool no starting size, and do not say whether it drains.
    text: >-
      It starts each mission at {{ rules.momentum.start }} and does not drain. Only banking is
      capped: you may spend any amount straight from a roll.
    reason: Momentum is earned by passing tests, and nothing printed takes it away.
  - id: bought-stress-dice
    name: The limit on bought Challenge Dice
    problem: One list limits the Challenge Dice that Momentum can buy, and two others do not.
    text: The limit on [[Buy Challenge Dice]] always holds, for spells too.
    reason: A limit that is stated is better evidence than one that is left out.
