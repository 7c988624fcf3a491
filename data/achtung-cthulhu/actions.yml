rules:
  turn:
    minor_actions: 1
    major_actions: 1

actions:
  - name: Aim
    aliases: [take aim, steady shot]
    type: minor
    text: Re-roll {{ rules.combat.aim_rerolls }}d20 of an attack that you make this turn.
  - name: Draw Item
    aliases: [pick up, draw weapon]
    type: minor
    text: >-
      Take out something you carry, or pick up something within [[Reach]]. If using it needs no
      test, you may use it as part of this action.
  - name: Movement
    aliases: [move, walk, stand up]
    type: minor
    text: >-
      Move as far as [[Medium]] range. As part of the move you may get up, or throw yourself
      [[prone]]. You cannot do this in an enemy's [[Reach]], or in a turn when you [[Rush]].
  - name: Prepare
    aliases: [ready a spell]
    type: minor
    text: Get ready for a major action that requires it, such as casting a spell.
  - name: Assist
    text: >-
      Give [[assistance]] to an ally's test. If you help before your turn, that uses up your major
      action.
  - name: Attack
    aliases: [roll to hit]
    text: Make a [[melee]], [[ranged]] or [[mental]] attack on a target that you can see.
  - name: Cast a Spell
    aliases: [casting, spellcasting]
    text: Cast one of your [[bound spells]]. You must [[Prepare]] first.
  - name: Catch Breath
    aliases: [second wind, recover stress]
    test: Will + Resilience
    difficulty: 2
    text: >-
      Remove [[stress]] equal to your Resilience, and one more for each Momentum that you spend. Or
      else end one ongoing effect.
  - name: Command
    aliases: [order]
    text: >-
      A [[commanded NPC]] takes a major action, with whatever minor actions it needs. You can
      command as many as your [[Tactics]].
  - name: Create Truth
    difficulty: 2
    text: Make any test that suits the deed, to add, change or remove a [[truth]].
  - name: Pass
    aliases: [skip turn]
    text: Do nothing.
  - name: Ready
    aliases: [overwatch, hold action, delay, interrupt]
    text: >-
      Say which major action you are holding, and what you are waiting for. When that happens, you
      interrupt. The action is lost if your next turn comes first. Take your minor actions as usual.
  - name: Rush
    aliases: [run, sprint, dash, charge, disengage, run away]
    test: Agility + Athletics
    difficulty: 2
    text: >-
      Go anywhere within [[Long]] range. You cannot Rush after [[Movement]] or while [[prone]].
      [[Truths]] about the place may raise the difficulty, and [[success at cost]] is always allowed.
  - name: Stabilise
    aliases: [stabilize, first aid, stop bleeding]
    test: Coordination + Medicine
    difficulty: 2
    text: Save someone who is [[dying]]. They are out of danger, but still [[defeated]].
  - name: Make a Skill Test
    text: Try something else that takes one [[skill test]], if the GM agrees.
