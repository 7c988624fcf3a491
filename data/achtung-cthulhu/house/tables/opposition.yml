tables:
  - id: wartime-opposition
    name: Mission Opposition
    aliases: [enemy, villain, antagonist, adversary, bad guys]
    text: >-
      Who stands in the way, and a weakness for the agents to find. Whatever you roll, ordinary
      soldiers guard the site, and may not know whom they really serve.
    die: d20
    rows:
      - name: A Black Sun magister and his rival pupils
        text: Each pupil would gladly see the others fail.
        tags: sorcerer
        items: { leader: Black Sun Magister, second: Black Sun Adept, followers: Garrison Sentry }
        details: { short: the magister }
      - name: A Black Sun countess who collects last words
        text: She cannot bring herself to kill anyone who refuses to speak.
        tags: [sorcerer, no-officer]
        items: { leader: Black Sun Magister, second: Garrison Officer, followers: Garrison Sentry }
        details: { short: the countess }
      - name: Black Sun archaeologists with an armed escort
        text: The scholars are terrified, and the soldiers are not listening to them.
        items: { leader: Garrison Officer, second: Black Sun Adept, followers: Garrison Sentry }
        details: { short: the archaeologists }
      - name: A Black Sun drillmaster and a platoon of the dead
        text: They obey whoever blows his whistle.
        items: { leader: Veteran Sergeant, second: Black Sun Adept, followers: Mustered Corpse }
        details: { short: the drillmaster }
      - name: Twin Black Sun seers who share one mind
        text: Whatever startles one blinds both.
        items: { leader: Black Sun Adept, second: Black Sun Adept, followers: Garrison Sentry }
        details: { short: the twins }
      - name: A Nachtwölfe field laboratory
        text: Everything it owns runs from one overworked generator.
        items:
          leader: Nachtwölfe Scientist
          second: Armoured Test Pilot
          followers: Garrison Sentry
        details: { short: the laboratory staff }
      - name: A Nachtwölfe test pilot in powered armour
        text: He has to climb out every hour to let it cool.
        items:
          leader: Armoured Test Pilot
          second: Nachtwölfe Scientist
          followers: Garrison Sentry
        details: { short: the test pilot }
      - name: A Nachtwölfe surgeon and her improved hounds
        text: The hounds remember their old names.
        items: { leader: Nachtwölfe Scientist, second: Garrison Officer, followers: Improved Hound }
        details: { short: the surgeon }
      - name: Nachtwölfe listeners who can hear a heartbeat through a wall
        text: A loud noise puts them out of action for minutes.
        items:
          leader: Nachtwölfe Scientist
          second: Garrison Officer
          followers: Nachtwölfe Listener
        details: { short: the listeners }
      - name: Black Sun and Nachtwölfe, under joint command
        text: Each has secret orders to leave the other behind.
        tags: sorcerer
        items:
          leader: Black Sun Magister
          second: Armoured Test Pilot
          followers: Garrison Sentry
        details: { short: the two commanders }
      - name: A bored garrison with one brilliant sergeant
        text: The officers ignore everything he tells them.
        items: { leader: Veteran Sergeant, second: Garrison Officer, followers: Garrison Sentry }
        details: { short: the sergeant }
      - name: A patient counter-espionage detective
        text: He works alone, and has begun to suspect what his masters serve.
        items:
          leader: Counter-Espionage Detective
          second: Garrison Officer
          followers: Garrison Sentry
        details: { short: the detective }
      - name: Deep Ones, up from the water under the foundations
        text: They were promised payment, and it is late.
        not_with: [desert, no-cellars]
        items: { leader: Deep One Wrecker, second: Deep One Wrecker, followers: Deep One Hybrid }
        details: { short: the Deep Ones }
      - name: An old family with Deep One blood
        text: The youngest is beginning to change, and dreads it.
        tags: no-officer
        not_with: remote
        items: { leader: Cult Elder, second: Deep One Wrecker, followers: Deep One Hybrid }
        details: { short: the family }
      - name: Mi-Go surveyors and their hired guards
        text: They want one rare mineral, and do not care who wins the war.
        tags: no-officer
        items: { leader: Mi-Go Surveyor, second: Mi-Go Surveyor, followers: Garrison Sentry }
        details: { short: the Mi-Go }
      - name: A Mi-Go collector with a shelf of living brains
        text: The brains can talk, and know where everything is kept.
        items: { leader: Mi-Go Surveyor, second: Nachtwölfe Scientist, followers: Garrison Sentry }
        details: { short: the collector }
      - name: A sorcerer of the Serpent Folk, wearing a colonel's face
        text: Cold makes it slow, and the disguise slips when it sleeps.
        tags: sorcerer
        items: { leader: Serpent Impostor, second: Garrison Officer, followers: Garrison Sentry }
        details: { short: the false colonel }
      - name: A respectable dining club that worships Cthulhu
        text: All its members fall into the same dream at the same hour.
        not_with: remote
        items: { leader: Cult Elder, second: Garrison Officer, followers: Masked Cultist }
        details: { short: the dining club }
      - name: Deserters who follow a voice on the wireless
        text: Anyone with a transmitter and a good ear could be that voice.
        tags: no-officer
        items: { leader: Veteran Sergeant, second: Cult Elder, followers: Garrison Sentry }
        details: { short: the deserters }
      - name: One of our own agents, turned
        text: She knows all your methods, and still cares about one of you.
        items: { leader: Turned Agent, second: Garrison Officer, followers: Garrison Sentry }
        details: { short: the turned agent }

  - id: wartime-twists
    name: Mission Twists
    aliases: [surprise, plot twist, reveal, betrayal]
    text: What the briefing left out. Show a sign of it early, and spring it when the plan is going well.
    die: d20
    rows:
      - name: You are the diversion
        text: The real team has just been caught, so now you have their job too.
        not_with: diversion
      - name: The enemy wants you to succeed
        text: It would complete a rite that they cannot finish for themselves.
      - name: Your contact has been replaced
        text: The copy does not know that it is a copy.
      - name: The guards are keeping something in
        text: Every gun and searchlight faces inward.
      - name: Another Allied team is here
        text: Their orders are the opposite of yours, and signed by the same hand.
      - name: You have done this before
        text: There is a warning on the wall in your own handwriting.
      - name: The enemy's second in command asks for help
        text: What is planned has frightened even him.
        not_with: no-officer
      - name: There are children hidden on the site
        text: A cook has kept six evacuees safe here for a year. They know every crawlway.
        not_with: remote
      - name: The briefing officer is working for someone else
        text: One item of your kit is a beacon.
        not_with: no-kit
      - name: It happened yesterday
        text: The enemy's great experiment is over, and everyone here is pretending that it failed.
        not_with: yet-to-happen
      - name: A very important visitor arrives
        text: The guard is doubled, but nobody knows all the new faces.
        not_with: [minutes, feast, no-officer]
      - name: One of you is expected
        text: There is a portrait, three centuries old, and a place laid at dinner.
      - name: The way home is gone
        text: The only transport left belongs to the enemy commander.
        not_with: [one-way, no-officer]
      - name: The place is waking up
        text: Corridors are warm to the touch, and no longer match the plan.
      - name: An old friend is alive after all
        text: One agent went to the memorial service. The friend seems happy here.
      - name: The local Resistance has made its own bargain
        text: Something protects their families, and its price falls due tonight.
        not_with: remote
      - name: London calls it off
        text: The signal is in the right code, but lacks the sender's safety check.
        not_with: no-kit
      - name: A second, larger site exists
        text: This one is the rehearsal. The address is in the commander's safe.
        not_with: no-officer
      - name: The monster is a prisoner too
        text: It will trade a way out for a way home.
      - name: Dawn does not come
        text: The clocks run on, and both sides start to notice.
        not_with: daybreak

  - id: wartime-deadlines
    name: Mission Deadlines
    aliases: [clock, countdown, time limit, ticking clock]
    text: Why the agents cannot wait for a better chance.
    die: d20
    rows:
      - name: An eclipse begins tomorrow night, and the enemy has been counting the days
        tags: yet-to-happen
        not_with: moonless
      - name: Our bombers come at dawn, and cannot be recalled
        tags: [hours, doomed, daybreak]
        not_with: bombproof
      - name: An armoured column is a day away, and will camp on the spot
        not_with: no-roads
      - A captured courier knows your names, and can hold out until Thursday
      - name: The passwords that you were given expire at midnight
        tags: hours
      - name: The whole site is being packed up, and the last load leaves at six
        tags: [hours, leaving]
      - name: The fog that hides you will lift by noon
        tags: [hours, daybreak]
        not_with: [open, desert]
      - name: An Allied offensive opens in two days, straight through this district
        not_with: [remote, no-roads]
      - name: Your contact's arrest warrant needs only one more signature
        not_with: remote
      - name: The charm that hides you from their seers lasts as long as one candle
        tags: [hours, minutes]
        not_with: no-kit
      - name: The guards have a feast tonight, and will not be this drunk for a year
        tags: [hours, feast]
      - name: A storm is closing in, and will cut the place off for a week
        not_with: city
      - name: The enemy's best sorcerer is on leave until the morning
        tags: [hours, daybreak]
        not_with: [sorcerer, no-officer]
      - name: Every night another household nearby walks off in its sleep
        not_with: remote
      - name: A courier carrying your photographs gets in on the four o'clock train
        tags: hours
        not_with: [remote, no-roads]
      - The enemy's codebreakers are halfway through your orders
      - The tremors come every hour, and yesterday it was every two
      - name: Our own saboteurs have mined the site, and the fuses are already running
        tags: [hours, minutes, doomed]
      - A mark has appeared on one agent's wrist, and is creeping towards the heart
      - A medium at headquarters has read your obituaries, dated Sunday
