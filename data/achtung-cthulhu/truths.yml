rules:
  complications:
    range: 1
    max_range: 5
    per_injury: 1

terms:
  - name: Truth
    aliases: [trait, aspect, modifier, advantage, disadvantage]
    text: >-
      A word or phrase that states an important fact. It makes a test
      {{ rules.tests.truth_step }} easier or harder, or makes it possible or impossible.
  - name: Complication
    aliases: [fumble, botch, natural 20, critical failure]
    text: >-
      A harmful [[truth]]. It comes from a d20 in the [[complication range]], from the GM's
      [[Threat]], or from [[success at cost]]. It does not make a test fail.
  - name: Complication range
    aliases: [fumble range]
    text: >-
      How many of a d20's top faces cause a [[complication]]. It is normally
      {{ rules.complications.range }}. Risk, injuries and spells widen it, by our ruling to at
      most {{ rules.complications.max_range }}.

rulings:
  - id: success-and-complication
    name: A success and a complication on one die
    problem: With a high target number and a wide range, one die can qualify as both.
    text: It is both. Check each die for successes, and then for a complication.
    reason: They are separate rules, and neither says that it cancels the other.
  - id: range-cap
    name: The widest complication range
    problem: >-
      The GM may widen the range by up to four, but the rules do not say whether injuries and
      spells can take it further.
    text: The range is at most {{ rules.complications.max_range }}, from all sources together.
    reason: It is the widest range that the rules describe, and one limit is easy to remember.
  - id: buying-off
    name: Buying off complications
    problem: The rules do not say whether one payment of Threat removes one complication or all.
    text: Pay for each complication separately.
    reason: Otherwise a disastrous roll would be no dearer than a slip.
