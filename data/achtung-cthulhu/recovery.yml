rules:
  recovery:
    healing_test: reason + medicine
    treat_difficulty: 2
    fatigue_tests: [brawn + resilience, will + resilience]
    fatigue_difficulty: 1
    fatigue_removed: 1

terms:
  - name: Recovery
    aliases: [rest, new scene, clear stress]
    text: Given a rest, all your stress usually clears when a new scene begins, unless you are defeated.
  - name: Healing
    aliases: [heal, treat an injury, treatment, medical care]
    text: >-
      At the end of a scene each agent may receive one Reason + Medicine test. It removes stress
      or, by our ruling, treats an [[injury]].

rulings:
  - id: healing-dice
    name: How much healing heals
    problem: Healing is measured by the difficulty that the healer picks, but the unit is unclear.
    text: Roll as many Challenge Dice as the difficulty, and remove that much stress.
    reason: Stress is dealt in Challenge Dice, so it is healed in them too.
  - id: treating-injuries
    name: Treating injuries
    problem: Injuries last until they are treated, and no way to treat them is given.
    text: >-
      The Medicine test at the end of a scene may treat one injury instead of healing stress, at
      difficulty {{ rules.recovery.treat_difficulty }}. A treated injury no longer widens the
      complication range, but for the rest of the mission it still counts towards defeat. Treating
      one also gets a defeated agent up, unless they are dying, though a fresh injury fells them again.
    reason: It uses a test that the game already has, at the same difficulty as Stabilise.
  - id: between-missions
    name: Between missions
    aliases: [new mission, end of the mission, downtime]
    problem: The rules do not say what harm an agent carries from one mission into the next.
    text: >-
      Treated injuries heal when the mission ends. Untreated injuries and [[Fatigue]] stay until a
      test removes them, and the GM may allow those tests on the way home.
    reason: An injury lasts until it is treated, and no rule says that time alone removes Fatigue.
