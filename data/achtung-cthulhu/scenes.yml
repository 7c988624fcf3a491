ranges:
  - { name: Close, zones: 0, aliases: [close range, short range], text: In the same zone. }
  - { name: Medium, zones: 1, aliases: [medium range], text: In the next zone. }
  - { name: Long, zones: 2, aliases: [long range], text: With one whole zone in between. }
  - { name: Extreme, zones: 3, aliases: [extreme range], text: Anywhere farther off. }

terms:
  - name: Action scene
    aliases: [combat, conflict, encounter, battle]
    text: A fight, or any scene so urgent that it is played in [[rounds]] and [[turns]].
  - name: Zone
    aliases: [map, grid, distance]
    text: A part of the scene that the terrain marks out, such as a room. Range is counted in zones.
  - name: Range
    aliases: [range band, ideal range, range penalty]
    text: >-
      Distance in [[zones]]: [[Close]], [[Medium]], [[Long]] or [[Extreme]]. A shot is
      {{ rules.combat.per_band }} harder for each band nearer or farther than its weapon's own.
  - name: Reach
    aliases: [engaged, adjacent, point blank, leave melee, get out of melee, melee range]
    text: >-
      Being within an arm's or a weapon's length. In an enemy's Reach, every test except a melee or
      mental attack is {{ rules.combat.in_reach }} harder.
  - name: Round
    aliases: [combat round]
    text: The time in which everyone in an [[action scene]] takes one [[turn]].
  - name: Turn
    aliases: [initiative, turn order, who goes first, actions per turn, action economy]
    text: >-
      Your go: {{ rules.turn.minor_actions }} [[minor action]] and {{ rules.turn.major_actions }}
      [[major action]]. The GM picks who starts, usually an agent, and then the sides alternate.
  - name: Minor action
    aliases: [bonus action, move action]
    text: >-
      The small part of a turn: [[Aim]], [[Draw Item]], [[Movement]] or [[Prepare]]. You cannot
      take the same one twice in a turn.
  - name: Major action
    aliases: [standard action, main action]
    text: The main deed of a turn, such as an [[Attack]] or a [[Rush]].
  - name: Prone
    aliases: [lying down, drop prone, knocked down, hit the dirt]
    text: >-
      Lying flat. Shots from outside your [[Reach]] are harder, melee and ranged attacks from
      within it are easier, and you cannot [[Rush]].
  - name: Commanded NPC
    aliases: [follower, companion, henchman, squad]
    text: >-
      A character under an agent's orders. It has no turn, and makes tests only to [[Assist]] or
      when given a [[Command]].

rulings:
  - id: uneven-sides
    name: Uneven sides
    problem: The sides alternate, but one may have more characters than the other.
    text: >-
      Each side chooses who goes next for it. When one side has nobody left, the rest of the other
      go one after another.
    reason: Everyone still has exactly one turn a round.
  - id: leaving-reach
    name: Leaving Reach
    problem: Moving is said to take you out of Reach, yet Movement is barred in an enemy's Reach.
    text: The bar holds. Leave with a [[Rush]], or by winning a melee defence.
    reason: The rules forbid neither of those, and neither would matter if you could stroll away.
  - id: shooting-in-reach
    name: Shooting within Reach
    problem: The rules do not say whether Reach is a range band of its own.
    text: It counts as [[Close]] range, and its own +{{ rules.combat.in_reach }} applies on top.
    reason: Reach is described as a state, and it already carries a penalty.
  - id: prone
    name: Dropping and standing
    problem: >-
      Dropping prone is part of a minor action in one place and a major action in another. Standing
      takes Movement, which is barred in an enemy's Reach.
    text: Either action can drop you. A minor action can always stand you up where you are.
    reason: Otherwise one Knockdown would keep you on the floor for the whole fight.
