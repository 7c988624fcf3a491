terms:
  - name: Player
    aliases: [how many players, number of players]
    text: >-
      Anyone at the table, the Keeper included. The game is for {{ rules.play.min_players }} to
      {{ rules.play.max_players }} of them.
  - name: Actor
    text: A player who has an Investigator. Only Actors roll dice, unless a rule says otherwise.
  - name: Investigator
    aliases: [player character, pc, hero, character, character creation, make a character]
    text: One of the story's protagonists, played by an Actor.
  - name: Keeper
    aliases: [gm, game master, gamemaster, referee, mc, dm]
    text: >-
      The player who knows the mystery, plays everyone else, sets the obstacles and, after
      listening, has the last word on the rules.
  - name: Keeper character
    aliases: [npc, non-player character]
    text: Anyone in the story who is not an Investigator. The Keeper plays them all.
  - name: Mythos
    aliases: [cthulhu mythos, cosmic horror]
    text: The old and inhuman truth behind the mystery, with its creatures and its gods.
  - name: Move
    aliases: [action, ability]
    text: >-
      A rule that takes over when something particular happens in the story. Most have you roll
      the dice, and say what each result means.
  - name: Trigger
    aliases: [when do i roll]
    text: >-
      The event in the story that sets off a Move. Without it there is no Move; with it, the Move
      must happen, provided that you have that Move.
  - name: General Move
    text: A Move that every Investigator has, such as Flee or Search the Scene.
  - name: Special Move
    text: A Move that happens at a fixed moment. They are End of Act and End of Chapter.
  - name: Basic Move
    aliases: [starting move]
    text: >-
      One of a Profession's everyday Moves. You start with {{ rules.creation.basic_moves }}, and
      another costs {{ rules.advancement.basic_move }} Experience.
  - name: Advanced Move
    aliases: [talent, feat]
    text: >-
      A Profession's Move that you can only buy, for {{ rules.advancement.advanced_move }}
      Experience at the End of Chapter.
  - name: Keeper Move
    aliases: [gm move, hard move, consequence]
    text: Something that the Keeper may do in place of a 6- result, or by spending Dread.
  - name: Roll
    aliases: [2d6, skill check, how to roll, modifier, critical]
    text: >-
      Throw {{ rules.dice.count }}d{{ rules.dice.sides }}, add the Skill that the Move names and
      any circumstance, and read the total as 10+, 7–9 or 6-. By our ruling there are no
      criticals.
  - id: strong
    name: 10+
    aliases: [full success, strong hit, ten or more]
    text: A total of {{ rules.bands.strong }} or more. It goes well, in the way that the Move says.
  - id: mixed
    name: 7–9
    aliases: [partial success, mixed success, weak hit, seven to nine]
    text: >-
      A total of at least {{ rules.bands.mixed }} but under {{ rules.bands.strong }}. You get less
      than you wanted, or pay for it, as the Move says.
  - id: miss
    name: 6-
    aliases: [miss, failure, fail, six or less, botch]
    text: >-
      A total under {{ rules.bands.mixed }}. It goes badly, as the Move says, unless the Keeper
      takes Dread or makes another Keeper Move instead.
  - name: Re-roll
    aliases: [reroll, roll again]
    text: >-
      A second try that some Advanced Moves allow. By our ruling you throw both dice again, spend
      no more Ammo and keep the second result.
  - name: Turn order
    aliases: [initiative, turns, rounds, who goes first, spotlight]
    text: >-
      There are no turns and no initiative. The Keeper puts a problem to one Actor or to all, and
      they normally wait to be asked. The Keeper moves the spotlight so that everyone has a share.
  - name: Scene
    aliases: [new Scene, end a Scene]
    text: >-
      One time and one place. It builds to a Clue or a Conflict, and then the story must move on to
      another time or place.
  - name: Act
    aliases: [session, sitting]
    text: One sitting of play, with any number of Scenes.
  - name: Chapter
    aliases: [scenario, story, campaign, adventure length]
    text: A whole story, in any number of Acts. It is usual to take {{ rules.play.usual_acts }}.
  - name: Clue
    aliases: [evidence, lead]
    text: >-
      A discovery that points to the next Scene, and shows a little of the horror. Each one found gives the
      Keeper {{ rules.dread.per_clue }} Dread.
  - name: Conflict
    aliases: [combat, encounter, battle]
    text: >-
      An encounter with an enemy, which the Keeper pays Dread to bring in. By our ruling it lasts
      until one side is beaten or gone.
