rules:
  agents:
    truths: [Archetype, Background, Language, Nationality]

archetypes:
  - { name: Boffin, text: The scientist who wants to know how it works. }
  - { name: Commander, text: The one whom the others look to for orders. }
  - { name: Con Artist, text: The liar with a face for every checkpoint. }
  - { name: Grease Monkey, text: The mechanic who keeps the wheels turning. }
  - { name: Infiltrator, text: The one who gets in and out unseen. }
  - { name: Investigator, text: The asker of awkward questions. }
  - { name: Occultist, text: The student of things better left alone. }
  - { name: Soldier, text: The fighter who stands between the team and the enemy. }

backgrounds:
  - name: Academic
  - name: Athlete
  - name: Criminal
  - name: Entertainer
  - name: Journalist
  - name: Physician
  - name: Police
  - name: Spiritual Leader

characteristics:
  - name: Bookworm
  - name: Dilettante
  - name: Dreamwalker
  - name: Street Kid
  - name: The Lucky One
  - name: Young at Heart

terms:
  - name: Agent
    aliases: [player character, PC, hero, character, character creation, make a character]
    text: A player's character, who fights for the Allies in the [[Secret War]].
  - name: Attribute
    aliases: [stat, ability score]
    text: >-
      One of an agent's natural gifts: [[Agility]], [[Brawn]], [[Coordination]], [[Insight]],
      [[Reason]] or [[Will]]. Add it to a [[skill]] to make a [[target number]].
  - name: Skill
    aliases: [list of skills]
    text: A field of training. Add it to an [[attribute]] to make a [[target number]].
  - name: Focus
    aliases: [focuses, foci, speciality, specialty, specialisation]
    text: >-
      A speciality within a skill. When it applies, each d20 at or under the skill's rating scores
      {{ rules.tests.critical_successes }} successes.
  - name: Talent
    aliases: [feat, perk, special ability]
    text: A special ability that bends the rules for one agent.
  - name: Archetype
    aliases: [class, role, ABC]
    text: An agent's role in the team, such as [[Boffin]] or [[Soldier]].
  - name: Background
    aliases: [career, occupation, profession]
    text: What an agent did for a living before the Secret War.
  - name: Characteristic
    text: What sets an agent apart, and drew them into the Secret War.
  - name: Contact
    aliases: [acquaintance]
    text: Someone an agent knows from before play began. The player names and describes them.
  - name: Scar
    aliases: [lasting injury, permanent injury, trauma]
    text: >-
      A lasting [[truth]] that the war has left on an agent's body or mind. Invoking one to your
      own harm can earn [[Fortune]].

rulings:
  - id: scars
    name: Rolling a scar
    problem: The table of scars names no die, and does not say which scars are of the body.
    text: >-
      Roll a d20. The first half of the table is physical and the second half mental. A player may
      always roll again, or simply choose.
    reason: >-
      The list falls naturally into those halves. Several entries are real conditions that someone
      at your table may live with, so nobody should have one forced on them.
