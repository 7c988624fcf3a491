rules:
  fortune:
    start: 3
    max: 5
    per_scene: 1
    per_round: 1

terms:
  - name: Fortune
    aliases: [luck, fate points, hero points, bennies]
    text: >-
      An agent's own luck: {{ rules.fortune.start }} at the start of a mission, and never more than
      {{ rules.fortune.max }}. Spend {{ rules.fortune.per_round }} a round in combat, or
      {{ rules.fortune.per_scene }} a scene outside it.

gains:
  - name: Invoking an injury or scar
    id: invoke-a-scar
    aliases: [regain Fortune, earn Fortune]
    pool: fortune
    amount: 1
    text: With the GM's consent, let one of your injuries or [[scar|scars]] cause you trouble.

spends:
  - name: Critical Success
    aliases: [set a die to 1, automatic crit]
    pool: fortune
    cost: 1
    text: Before you roll, turn one d20 to {{ rules.tests.critical_face }}. Roll the others.
  - name: Reroll
    aliases: [re-roll, roll again]
    pool: fortune
    cost: 1
    text: After you roll, roll any of the dice in that pool again, whether d20s or Challenge Dice.
  - name: Additional Major Action
    aliases: [extra action, act twice]
    pool: fortune
    cost: 1
    limit: 1
    per: scene
    text: >-
      Take a second [[major action]] straight after your first. Outside a conflict, make another
      test before anyone can respond.
  - name: Avoid Defeat
    aliases: [get back up, cheat death]
    pool: fortune
    cost: 1
    text: Come back from being [[defeated]], at once or later in the scene.
  - name: Make It Happen
    aliases: [flashback]
    pool: fortune
    cost: 1
    text: >-
      Before a test, add a [[truth]] that is tied to your agent, perhaps through a flashback. It
      affects only that test.

rulings:
  - id: fortune-die
    name: Fortune's die
    problem: Fortune is listed among the ways to buy a die, but its own rule sets a die instead.
    text: It sets a die that is already in your pool. It does not add one.
    reason: The full rule outweighs a passing mention.
  - id: extra-major-action
    name: How often Fortune buys an action
    problem: One rule allows an Additional Major Action once a round, and another once a scene.
    text: It is allowed once a scene, and it is your Fortune spend for that round.
    reason: This reading obeys both rules.
  - id: avoid-defeat
    name: After avoiding defeat
    problem: You come back still carrying the injuries that defeated you.
    text: >-
      You can act, and you stop dying. Your next injury defeats you again. If Fatigue felled you,
      your next Fatigue does.
    reason: The spend has to buy something, but nothing says that it heals.
