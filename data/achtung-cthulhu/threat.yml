rules:
  threat:
    per_player: 2

terms:
  - name: Threat
    aliases: [doom, GM pool, GM points, starting Threat, spend Threat]
    text: >-
      The GM's pool of trouble, which usually opens at {{ rules.threat.per_player }} for each
      player. Agents may add to it instead of paying [[Momentum]].
  - name: GM
    aliases: [gamemaster, game master, referee, Keeper]
    text: The gamemaster, who describes the world, plays the NPCs and sets each difficulty.
  - name: NPC
    aliases: [non-player character]
    text: A character whom the GM plays. NPCs use [[Threat]] for Momentum, and have no Fortune.

gains:
  - name: Perilous scene
    amounts: [1, 2]
    text: The agents walk into somewhere that is dangerous in itself.
  - name: Major NPC or alarm
    id: major-npc
    text: An important NPC arrives, acts or reacts, or somebody raises the alarm.
  - name: NPC Momentum
    amount: { amount: 1, label: for each point }
    text: NPCs have no pool, so any Momentum that they do not spend becomes Threat.
  - name: Buying off a complication
    id: buy-off
    aliases: [cancel a complication, ignore a complication]
    amount: 2
    text: An agent adds Threat instead of suffering a [[complication]].
  - name: Paying with Threat
    amount: { amount: 1, label: for each point }
    text: An agent adds Threat to pay for any [[Momentum]] spend.

spends:
  - name: Momentum for an NPC
    id: npc-spend
    pool: threat
    text: >-
      Buy an NPC anything that Momentum buys, at the same price. Where an agent would add
      Threat to the pool, an NPC takes the same amount out.
  - name: Buy Off an NPC's Complication
    id: npc-buy-off
    pool: threat
    cost: 2
    text: An NPC escapes a [[complication]].
  - name: Create or Change a Truth
    id: threat-truth
    pool: threat
    cost: 2
    text: Add or alter a [[truth]]. It must follow from what is already in the scene.
  - name: Reinforcements
    aliases: [more enemies, backup, summon]
    pool: threat
    text: Another foe arrives, at the price of a [[Trooper]], a [[Lieutenant]] or a [[Nemesis]].
  - name: Hazard or Narrative Turn
    id: narrative-turn
    pool: threat
    text: Bring in a [[hazard]], or turn the story against the agents.

tiers:
  - name: Trooper
    aliases: [minion, mook]
    threat: 1
    text: The enemy's rank and file.
  - name: Lieutenant
    aliases: [elite]
    threat: 2
    text: A leader or specialist, a cut above the rest.
  - name: Nemesis
    aliases: [boss, villain]
    threat: 3
    text: A major enemy, who can be the heart of a whole mission.

rulings:
  - id: starting-threat
    name: Opening Threat
    problem: >-
      The rules do not say whether the GM counts as a player, or whether the dozen tokens that they
      suggest are a limit.
    text: The GM is not counted, unlike the Keeper in Eldritch World. Threat has no limit.
    reason: The pool measures the team that it opposes, and the tokens are only a list of supplies.
