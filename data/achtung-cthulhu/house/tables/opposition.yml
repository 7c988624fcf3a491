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
      - name: A Black Sun countess who collects last words
        text: She cannot bring herself to kill anyone who refuses to speak.
      - name: Black Sun archaeologists with an armed escort
        text: The scholars are terrified, and the soldiers are not listening to them.
      - name: A Black Sun drillmaster and a platoon of the dead
        text: They obey whoever blows his whistle.
      - name: Twin Black Sun seers who share one mind
        text: Whatever startles one blinds both.
      - name: A Nachtwölfe field laboratory
        text: Everything it owns runs from one overworked generator.
      - name: A Nachtwölfe test pilot in powered armour
        text: He has to climb out every hour to let it cool.
      - name: A Nachtwölfe surgeon and her improved hounds
        text: The hounds remember their old names.
      - name: Nachtwölfe listeners who can hear a heartbeat through a wall
        text: A loud noise puts them out of action for minutes.
      - name: Black Sun and Nachtwölfe, under joint command
        text: Each has secret orders to leave the other behind.
      - name: A bored garrison with one brilliant sergeant
        text: The officers ignore everything he tells them.
      - name: A patient counter-espionage detective
        text: He works alone, and has begun to suspect what his masters serve.
      - name: Deep Ones, up from the water under the foundations
        text: They were promised payment, and it is late.
      - name: An old family with Deep One blood
        text: The youngest is beginning to change, and dreads it.
      - name: Mi-Go surveyors and their hired guards
        text: They want one rare mineral, and do not care who wins the war.
      - name: A Mi-Go collector with a shelf of living brains
        text: The brains can talk, and know where everything is kept.
      - name: A sorcerer of the Serpent Folk, wearing a colonel's face
        text: Cold makes it slow, and the disguise slips when it sleeps.
      - name: A respectable dining club that worships Cthulhu
        text: All its members fall into the same dream at the same hour.
      - name: Deserters who follow a voice on the wireless
        text: Anyone with a transmitter and a good ear could be that voice.
      - name: One of our own agents, turned
        text: She knows all your methods, and still cares about one of you.

  - id: wartime-twists
    name: Mission Twists
    aliases: [surprise, plot twist, reveal, betrayal]
    text: What the briefing left out. Show a sign of it early, and spring it when the plan is going well.
    die: d20
    rows:
      - name: You are the diversion
        text: The real team has just been caught, so now you have their job too.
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
      - name: There are children hidden on the site
        text: A cook has kept six evacuees safe here for a year. They know every crawlway.
      - name: The briefing officer is working for someone else
        text: One item of your kit is a beacon.
      - name: It happened yesterday
        text: The enemy's great experiment is over, and everyone here is pretending that it failed.
      - name: A very important visitor arrives
        text: The guard is doubled, but nobody knows all the new faces.
      - name: One of you is expected
        text: There is a portrait, three centuries old, and a place laid at dinner.
      - name: The way home is gone
        text: The only transport left belongs to the enemy commander.
      - name: The place is waking up
        text: Corridors are warm to the touch, and no longer match the plan.
      - name: An old friend is alive after all
        text: One agent went to the memorial service. The friend seems happy here.
      - name: The local Resistance has made its own bargain
        text: Something protects their families, and its price falls due tonight.
      - name: London calls it off
        text: The signal is in the right code, but lacks the sender's safety check.
      - name: A second, larger site exists
        text: This one is the rehearsal. The address is in the commander's safe.
      - name: The monster is a prisoner too
        text: It will trade a way out for a way home.
      - name: Dawn does not come
        text: The clocks run on, and both sides start to notice.

  - id: wartime-deadlines
    name: Mission Deadlines
    aliases: [clock, countdown, time limit, ticking clock]
    text: Why the agents cannot wait for a better chance.
    die: d20
    rows:
      - An eclipse begins tomorrow night, and the enemy has been counting the days
      - Our bombers come at dawn, and cannot be recalled
      - An armoured column is a day away, and will camp on the spot
      - A captured courier knows your names, and can hold out until Thursday
      - The passwords that you were given expire at midnight
      - The whole site is being packed up, and the last load leaves at six
      - The fog that hides you will lift by noon
      - An Allied offensive opens in two days, straight through this district
      - Your contact's arrest warrant needs only one more signature
      - The charm that hides you from their seers lasts as long as one candle
      - The guards have a feast tonight, and will not be this drunk for a year
      - A storm is closing in, and will cut the place off for a week
      - The enemy's best sorcerer is on leave until the morning
      - Every night another household nearby walks off in its sleep
      - A courier carrying your photographs gets in on the four o'clock train
      - The enemy's codebreakers are halfway through your orders
      - The tremors come every hour, and yesterday it was every two
      - Our own saboteurs have mined the site, and the fuses are already running
      - A mark has appeared on one agent's wrist, and is creeping towards the heart
      - A medium at headquarters has read your obituaries, dated Sunday
