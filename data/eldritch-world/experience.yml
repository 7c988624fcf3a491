rules:
  experience:
    recovery_cost: 1
    awards:
      - id: investigator-bond
        text: A Bond with another Investigator came up
        points: 1
        per_bond: yes
        confirmed_by: that Investigator's Actor
      - id: keeper-bond
        text: A Bond with a Keeper character came up
        points: 1
        per_bond: yes
        confirmed_by: the Keeper
      - { id: drive, text: You played your Drive, points: 1, confirmed_by: the Keeper }
      - { id: sanity, text: You played your Sanity, points: 1, confirmed_by: the Keeper }
      - id: learned
        text: The group learned something new about the Mythos
        points: 1
      - id: thwarted
        text: The group thwarted a notable Mythos entity, dead or not
        points: 1
  advancement:
    skill_steps:
      - { to: 0, cost: 3 }
      - { to: 1, cost: 3 }
      - { to: 2, cost: 5 }
      - { to: 3, cost: 10 }
    skill_cap: 3
    skills_at_cap: 1
    basic_move: 3
    advanced_move: 5

moves:
  - name: End of Act
    type: special
    aliases: [end of session, earn xp, gain experience, session end]
    rulings: [drive-experience]
    trigger: When a sitting ends.
    text: >-
      Talk over how it went, and collect [[Experience]] for your Bonds, your Drive, playing your
      Sanity and what the group achieved. Then restore Health or Sanity, at
      {{ rules.experience.recovery_cost }} Experience a point, or save what you earned.

  - name: End of Chapter
    type: special
    aliases: [level up, advance, advancement, improve a skill, buy a move, spend xp]
    rulings: [raised-maximum, own-profession]
    trigger: When the story is over, after its last [[End of Act]].
    text: >-
      Spend [[Experience]] to [[Raising a Skill|raise Skills]], then work out your maximum Health
      and Sanity again. A new Basic Move costs {{ rules.advancement.basic_move }}, and an Advanced
      Move costs {{ rules.advancement.advanced_move }}.
