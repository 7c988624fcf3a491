professions:
  - name: Criminal
    aliases: [thief, burglar, gangster, bootlegger, rogue, crook]
    tagline: Gets in, gets out, and knows somebody who can get the rest.
    text: >-
      You work nights, in other people's houses, and so you have seen what respectable citizens keep
      in their cellars. You can hardly tell the police. Nobody is better at getting past a lock or
      away from a mistake, but every favour goes on somebody's slate.
    drives: [Avarice, Bad Luck]
    bonds:
      - I did two years rather than give up ___'s name.
      - ___ thinks I have gone straight, and I want it to be true.
      - I once robbed ___, who still doesn't know.
      - I owe ___ more than I could steal in a year.
      - If it comes to running, I need only be faster than ___.
    gear: [Blackjack, Lock picks, $25]
    gear_choices:
      - { name: Pocket automatic, weapon: Pocket Automatic }
      - A fast car with someone else's plates
      - A police badge, nearly genuine
      - The one thing that no fence would touch

moves:
  - name: Inside Job
    profession: Criminal
    aliases: [burglary, break and enter, pick locks, heist, case the joint]
    trigger: When you watch a building, then break in.
    roll: Agility
    bands:
      10+: { text: "You are in. Pick {pick}.", pick: 3 }
      7-9: { text: "You are in. Pick {pick}.", pick: 1 }
      6-: You are in, and you were expected.
    picks:
      - Your friends get in too.
      - You go straight to what is best guarded.
      - You have a safe way out.
      - Nobody will know that you came.

  - name: Friends in Low Places
    profession: Criminal
    aliases: [contacts, black market, underworld, I know a guy, fence]
    trigger: When you ask the underworld for goods, papers or a hideout.
    roll: Will
    bands:
      10+: It is yours by nightfall, for old times' sake.
      7-9:
        text: It is yours. Pick one.
        picks:
          - It takes all your cash.
          - You owe a job, and cannot choose when.
          - Its last owner wants it back.
      6-: Somebody sells the news that you are asking.

  - name: From Behind
    profession: Criminal
    aliases: [backstab, sneak attack, ambush, sucker punch]
    trigger: When you strike a foe who doesn't know that you are there.
    roll: Agility
    weapon: melee
    bands:
      10+: { text: "Deal Agility plus weapon damage, and slip away.", deal: weapon }
      7-9:
        text: Pick one.
        picks:
          - { text: "Deal Agility plus weapon damage, and be cornered.", deal: weapon }
          - Hold back, and stay hidden.
      6-: { text: It knew. Take its Threat as damage., take: threat }

  - name: Light Fingers
    type: advanced
    profession: Criminal
    aliases: [pickpocket, steal, sleight of hand]
    trigger: When you part from someone who stood within reach.
    text: Once per Act, the Keeper tells you what is in their pockets. Keep one thing.
    limit: once per Act

  - name: All Part of the Plan
    type: advanced
    profession: Criminal
    aliases: [flashback, prepared]
    trigger: When you meet a snag that you could have foreseen.
    text: Once per Act, say whom you bribed or what you hid here. The Keeper gains {dread} Dread.
    limit: once per Act
    on_use: { dread: 2 }

  - name: Getaway
    type: advanced
    profession: Criminal
    aliases: [wheelman, driver, group escape]
    trigger: When you [[Flee]] and shout for the others to follow.
    text: Any who do may share your result instead of rolling.

  - name: Fight Dirty
    type: advanced
    profession: Criminal
    aliases: [knife fighter, finesse]
    trigger: When you [[Fight]] with a weapon that is easy to hide.
    text: You may use Agility in place of Strength.
    modifies: { moves: Fight, when: with a weapon that is easy to hide, skill: Agility }

  - name: Second-Storey Nerves
    type: advanced
    profession: Criminal
    aliases: [second-story, stealth, cat burglar]
    trigger: When you [[Take a Risk]] where you have no right to be.
    text: Once per Scene you may re-roll it.
    limit: once per Scene
    rerolls: Take a Risk
