rules:
  tests:
    sides: 20
    dice: 2
    max_extra_dice: 3
    critical_face: 1
    critical_successes: 2
    usual_difficulty: 1
    min_difficulty: 0
    usual_max_difficulty: 5
    helper_dice: 1
    leader_successes: 1
    cost_complications: 1
    truth_step: 1

terms:
  - name: Skill test
    aliases: [check, skill check, skill roll, how to roll, 2d20]
    text: >-
      Roll {{ rules.tests.dice }}d20. Each die at or under your [[target number]] is a
      [[success]], and you pass if your successes reach the [[difficulty]].
  - name: Target number
    aliases: [TN]
    text: An [[attribute]] plus a [[skill]]. A d20 at or under it scores a [[success]].
  - name: Difficulty
    aliases: [DC, successes needed]
    text: >-
      The number of successes that a test needs: normally {{ rules.tests.min_difficulty }} to
      {{ rules.tests.usual_max_difficulty }}, and most often {{ rules.tests.usual_difficulty }}.
  - name: Success
    aliases: [successes, critical, crit, natural 1]
    text: >-
      What a d20 scores at or under the [[target number]]. A natural
      {{ rules.tests.critical_face }} scores {{ rules.tests.critical_successes }}, and so does a
      die at or under your skill when a [[focus]] applies.
  - name: Difficulty 0
    aliases: [automatic success, difficulty zero, simple test]
    text: >-
      A test that passes without a roll, and so gives no Momentum and no complications. If the GM
      lets you roll anyway, every success is Momentum and complications can happen.
  - name: Opposed test
    aliases: [contest, contested roll, versus, tie]
    text: >-
      Both sides make a test. If both pass, the one with more [[Momentum]] wins and keeps the
      difference. A tie goes to the active side.
  - name: Success at cost
    aliases: [succeed at a cost, fail forward]
    text: >-
      The GM's offer to let a failed test pass, with {{ rules.tests.cost_complications }} extra
      [[complication]]. No Momentum may be spent on it.
  - name: Assistance
    aliases: [help, helping, helper, teamwork, aid another]
    text: >-
      Each helper rolls {{ rules.tests.helper_dice }}d20 against their own target number. The
      leader must score at least {{ rules.tests.leader_successes }} before any of that help is added.

rulings:
  - id: successes-per-die
    name: Successes on one die
    problem: >-
      The rules do not say whether a success, a focus and a natural {{ rules.tests.critical_face }}
      add up on one die, and their example calls dice of 3 and 10 natural ones.
    text: >-
      They do not add up: a die scores nothing, one success or
      {{ rules.tests.critical_successes }}. A natural {{ rules.tests.critical_face }} scores
      {{ rules.tests.critical_successes }} whatever your skill.
    reason: >-
      This gives the example's own total of three successes: two for the die within the focus, and
      one for the die under the target number.
  - id: difficulty-bounds
    name: The limits of difficulty
    problem: Modifiers can push a difficulty off either end of the usual scale.
    text: Difficulty never falls below {{ rules.tests.min_difficulty }}, and has no ceiling.
    reason: >-
      A negative difficulty would pay Momentum for nothing. A ceiling would make further obstacles
      free.
  - id: helpers
    name: Helpers' dice
    problem: The rules do not say whether helpers' dice count towards the most that a test may roll.
    text: They do not. Each helper uses their own target number, focus and complication range.
    reason: The limit is on dice added to your own pool, and a helper's die is never in it.
  - id: helpers-complications
    name: A helper's complication
    problem: >-
      Helpers' successes are lost if the leader scores none, and the rules do not say what becomes
      of their complications.
    text: A helper's complication always counts, even when the leader scores nothing.
    reason: The condition is set on successes alone, and a complication never depends on passing.
  - id: opposed-bonus-momentum
    name: Bonus Momentum in an opposed test
    problem: More Momentum wins, but the rules do not say whether bonus Momentum is counted.
    text: >-
      Compare only the Momentum from the dice. [[Bonus Momentum]] does not decide who wins, though
      the winner may still spend theirs.
    reason: It is a reward for succeeding, and until the two sides are compared nobody has.
  - id: opposed-difficulty-0
    name: Opposed tests at difficulty 0
    problem: >-
      A difficulty 0 test passes without a roll, but an opposed test is settled by comparing rolls.
      A melee attack on a [[prone]] target can be both.
    text: Both sides still roll. At difficulty 0 you cannot fail, and every success is Momentum.
    reason: With no roll you would have no Momentum, so an advantage would make you likelier to lose.
