part_of: The Spare Hour
scenes:
  - name: Faivre's Pasture
    summary: The agents land. Their host stops in the middle of a word.
    time: Sunday 1 November 1942, 1.50 am
    place: A hillside two miles above Montbrey
    truths: [Half Moon, Hard Frost]
    read_aloud: >-
      The aircraft's noise fades, and you are hanging over black firs and a white field with three
      lamps in it. Down the valley lies a small town without a light, except for the face of one
      enormous clock. It says ten to two. The firs are coming up rather fast.
    notes: >-
      Have everyone test to land.

      Faivre meets them with plum brandy. He says that Pipit is at the dairy, and that his son Rémi
      was arrested at dusk for nothing. He is pouring, and saying "They have taken him to the squ—",
      when two strikes. He stops. His eyes stay open, frost forms on them, and the bottle empties
      over his boots.
    teaches:
      - >-
        A [[skill test]]: add the attribute and skill, and roll 2d20. Each die at or under that is a
        success.
      - >-
        Successes beyond the [[difficulty]] become [[Momentum]]. Suggest [[Obtain Information]] at
        once.
      - >-
        A 20 is a [[complication]]: borrow the test's "At cost". Put out your opening [[Threat]]
        where they can see it.
    people: Aristide Faivre
    handouts: [Operation order, Pipit's last signal]
    rolls:
      - name: Land in the field
        test: Agility + Athletics
        difficulty: 1
        at_cost: They come down through a fir, with the truth Wrenched Ankle until it is bound.
        failure: They hang in a tree until somebody cuts them down.
      - name: Examine Faivre
        test: Reason + Medicine
        difficulty: 1
        success: >-
          He has no pulse and is not dead. His watch is still going, exactly in step with the great
          clock.
        at_cost: The examiner touches the watch, and loses five minutes. The others see it happen.
    clues:
      - name: A light in the square
        text: >-
          Smoke still rises from the town, but only one thing there moves, and that is a lantern in
          the square.
        given: yes
        leads_to: The Square
      - name: Pipit's hiding place
        text: She is in the loft over the dairy, and will not let anyone see her.
        given: yes
        leads_to: The Dairy Loft
    if_they:
      dither or stay with Faivre: >-
        At three he says “—are”, and looks at the bottle. Rémi is found at dawn, dead of old age. Go
        to the dairy.
      split up: The dairy is on the square. Both parties arrive there at 2.50.
      make for the Works: The only road goes through the square.
      shoot Faivre: He falls at three. In his cap is a sketch of the square, with the dairy marked.

  - name: The Square
    summary: Soldiers leave a prisoner out, and something comes for him.
    time: Sunday, 2.50 am
    place: The middle of Montbrey
    map: The Square
    start: Church steps
    truths: [The Town Is Stopped, Deep Shadows]
    threat: 1
    read_aloud: >-
      A baker has stopped halfway through his door with a tray, and a cat is sitting on the loaves.
      Soldiers come past him with a young man on a sack barrow, stiff as a plank, and stand him
      against the fountain. One of them takes out a spanner and taps the water pipe seven times.
      From the direction of the factory, something taps back.
    notes: >-
      The young man is Rémi Faivre. Lenz has the creature fed out here, well away from his spring.
      The soldiers back into the arcade and face the wall, for they have watched once. They have not
      seen the agents. Carrying Rémi takes one agent's hands.

      At the end of round three, or when the fight is over, the [[Deathwatch]] arrives. It is never
      seen to move: at each tick it is simply ten feet nearer. Do not fight it here: give each agent
      one action. Seven taps on anything make it rear up and listen, and then nobody is eaten.
      Otherwise it bores into Rémi or, if he is gone, a soldier who is hurt or slow. He is ninety
      when it finishes. Somebody in the dairy beats seven on a churn, too late, and it rears. Then
      three strikes, and it is not there.
    teaches:
      - >-
        An [[action scene]]: sides take turns, and each [[turn]] is one [[minor action]] and one
        [[major action]].
      - >-
        To [[Attack]], test at difficulty 1, roll the weapon's [[Challenge Die|Challenge Dice]] and
        take off [[Cover]]. A hit of 5 [[stress]] is an [[injury]], and one fells these soldiers.
      - >-
        The next zone is Medium range, and the one beyond is Long. A shot is 1 harder for each band
        off the weapon's own. In [[melee]] both roll, and a defender who wins hits back.
      - >-
        A caster must [[action/prepare|Prepare]], then [[Cast a Spell]] and pay its [[spell
        cost|cost]], pass or fail.
      - Horror deals mental [[stress]], less [[Courage]], to the same track as wounds.
    rolls:
      - name: Creep round to the arcade
        test: Agility + Stealth
        difficulty: 1
        success: >-
          The agent starts behind the soldiers, and each is an [[Unaware Trooper]]: Agility +
          Stealth at difficulty 2 drops one without a sound.
        at_cost: The agent gets there, but the cat screams. Gain 1 Threat.
        failure: The soldiers act first.
      - name: Get Rémi away unseen
        test: Brawn + Stealth
        difficulty: 2
        success: There need be no fight.
        at_cost: >-
          He is safe, but the barrow is left with a British strap on it. Lenz knows that they are
          here.
    hazards:
      - name: Seeing it feed
        text: One roll serves for everyone who looks.
        stress: 3
        type: mental
    fight:
      text: They will not go near the fountain, and run when half of them are down.
      foes:
        - { foe: Garrison Sentry, count: { 2: 2, 3: 3, 5: 4 }, zone: Arcade }
    spends:
      - name: One more from the lock-up
        cost: 1
        text: >-
          Another [[Garrison Sentry]] comes, buttoning his coat.
      - name: The baker is in the way
        cost: 2
        text: >-
          Add the [[truth]] Bystanders: shots across the square are 1 harder.
    clues:
      - name: Two kinds of time
        text: >-
          Each soldier's watch has a lead seal on the winder, stamped "Never set by the town". One
          man has a ticket: "Hall guard, two watches for cleaning. Mme Droz." Anyone can say that
          she spends Sundays at the cemetery.
        found: On any soldier, or in the greatcoat that one leaves behind.
        leads_to: All Saints
      - name: A face at the dairy
        text: >-
          An old woman has watched it all from the dairy loft. She flashes a torch, in Morse: NONE
          TO SPARE.
        given: yes
        leads_to: The Dairy Loft
    if_they:
      only watch: >-
        It takes Rémi, who was nineteen. Faivre still helps them, and never speaks again except to
        answer.
      save Rémi: >-
        He wakes at three, and hides among the cheeses. He has poached the millrace, and can show
        them that way into the Works.
      question a soldier: >-
        He knows that seven taps call it, that it goes at three, and that two men guard the clock.
        He begs to be taken indoors.
      lose: >-
        It takes Rémi, and the soldiers run. At three, Faivre's neighbours carry the fallen to the
        dairy.
      split up: The whole square is within earshot. Bring each in on their own turn.
      shoot it or follow it: >-
        Three strikes. At the Works, the clock hall is an empty room with four bolt holes.
      leave bodies: Lenz enters them as eaten. There is no reprisal yet.

  - name: The Dairy Loft
    summary: Pipit has lost forty-four years, and learned one thing.
    time: Sunday, before dawn
    place: Among the cheeses, over the dairy
    truths: [Safe for Now]
    read_aloud: >-
      Behind the last rack of cheeses are a camp bed and a suitcase wireless with a hole bored clean
      through it. An old woman sits there in a young woman's cardigan. "None to spare," she says,
      before you can ask. "I know. Isn't it a bore? I'm twenty-five in March."
    notes: >-
      Let them doubt her. She knows that the cat at the training school is called Brigadier, and her
      fingerprints match her forged papers.

      On Thursday she was sending during the Hour, when something began to answer. She makes her
      report in good order, and then asks, lightly, where they suppose the years go, and whether a
      person could get them back.

      They can sleep here. Faivre brings soup, the newspaper and Sunday clothes. They are to be his
      cousins from Morteau, come to tend a grave.
    teaches:
      - >-
        Rest clears stress. Reason + Medicine at difficulty 2 [[ruling/treating-injuries|treats]] an
        injury, and gets a defeated agent up. It still counts towards defeat.
      - One agent leads a test and others give [[assistance]], with one d20 each.
    people: [Pipit, Aristide Faivre]
    rolls:
      - name: Take her through it again
        test: Insight + Persuasion
        difficulty: 1
        success: >-
          She remembers that its belly was swollen, with rows of small dials showing through. They
          are eggs.
        at_cost: >-
          She remembers, and so does the listener, in dreams. They gain the truth Hears Ticking.
    clues:
      - name: It answers to seven
        text: >-
          Tap seven times and it rears up to listen, with its plates open and its underside bare.
          That is how she lived until three.
        given: yes
      - name: The clockmaker's widow
        text: Émile Droz built the clock, and died of it. His widow will be at his grave after Mass.
        given: yes
        handout: The Courrier
        leads_to: All Saints
      - name: A new cable
        text: >-
          A cable was run last week from the Works to the railway signal cabin. The corporal there
          has stopped eating.
        found: Pipit or Faivre says so, if asked about Monday's test.
        leads_to: The Signal Cabin
    if_they:
      dither: >-
        The bells ring for Mass. Faivre says that anyone who stays indoors today will be noticed.
      split up: >-
        Good: the cemetery and the cabin can be played side by side.
      want to raid the Works now: >-
        Pipit got in last week. Outside the Hour, there is nothing behind the dial.
      shoot her as an impostor: >-
        Her report is under the pillow, with everything in it, and a letter to her mother.

  - name: All Saints
    summary: The widow has the secret, and Lenz is standing beside her.
    time: Sunday, 11 am
    place: The cemetery
    truths: [The Whole Town Is Here, Watched]
    threat: 1
    read_aloud: >-
      The whole town has come with chrysanthemums, and the whole town is yawning. Along the wall is
      a row of new graves, with young faces in the photographs. A small woman in black stands at the
      first of them. Beside her, a man in a good grey overcoat is timing the prayers with a
      stopwatch.
    notes: >-
      Lenz has two sentries at the gate, and notices anyone who looks rested. He strolls over, asks
      their business, and remarks that their watch is wrong. Would they care to set it by the
      church? To refuse takes a good story. Anyone who agrees will freeze tonight, unless they smash
      it.

      Once he has gone, Madame Droz talks while she weeds. Émile's letter is under the flowerpot.
      She asks what London will do for Montbrey afterwards, and waits for an answer.
    teaches:
      - >-
        In an [[opposed test]] both sides roll, and more spare successes win. The agent wins a tie.
        Lenz's target number is 12.
      - Before a roll that matters, players may [[Buy d20s]] with Momentum, or by giving you Threat.
    people: [Célestine Droz, Dr Ottmar Lenz]
    rolls:
      - name: Satisfy Lenz
        text: Opposed.
        test: Will + Persuasion
        difficulty: 1
        success: He says that they have used ninety seconds, and leaves.
        at_cost: He sets their watch for them, kindly.
        failure: He lets them go, and writes down their descriptions. Gain 2 Threat.
      - name: Persuade her to set the guards' watches
        test: Insight + Persuasion
        difficulty: 2
        text: No test is needed if they saved Rémi, or promise to protect the town.
        at_cost: >-
          She will, but her apprentice must deliver them, and is locked up with tonight's prisoner.
        failure: >-
          She leaves her workshop unlocked. Forging the seals themselves takes Coordination +
          Engineering at difficulty 2.
    spends:
      - name: Papers
        cost: 2
        text: >-
          Add the truth Papers Checked at the Gate. Leaving takes Will + Persuasion, or Agility +
          Athletics for the wall, at difficulty 2. Whoever fails is captured.
    clues:
      - name: How to free the spring
        text: >-
          Hold the balance, lift the click and draw the arbor. The clock stops, and the spring comes
          out whole.
        given: yes
        handout: Droz's letter
        leads_to: The Works
      - name: The guards' watches
        text: >-
          She has the night guard's watches in for cleaning. Set by the town clock and sealed again,
          they will freeze their owners at two.
        found: >-
          She offers it if asked about the guards or the seals. Otherwise she mentions the cleaning,
          and waits.
      - name: The corporal's question
        text: The German at the signal cabin asked her whether a kitchen clock could catch it.
        found: She says so as they part.
        leads_to: The Signal Cabin
    if_they:
      dither: She drops her missal at their feet, with the letter in it, and goes home.
      split up: Lenz picks the agent who is alone.
      shoot or kidnap Lenz: >-
        The clock does not need him. Gain 3 Threat; they escape in the crowd, and fifty hostages are
        locked in the school.
      shoot or lose Madame Droz: The letter is under the flowerpot, with one corner showing.

  - name: The Signal Cabin
    summary: A frightened corporal knows the plan, and the price of stopping it.
    time: Sunday, 6 pm
    place: The railway, below the Works
    truths: [River Fog, A Sentry on the Platform]
    read_aloud: >-
      A cable as thick as a wrist comes in at the cabin window. The telegraph sounder has been
      wrapped in a sock, then a scarf, and then shut in a drawer. A grey-haired corporal sits as far
      from it as he can get. Inside the drawer it taps seven times, and he says, in German, "It does
      that."
    notes: >-
      Hennes has heard it feeling its way along the wire all week. He will not fight. He helps
      anyone who promises to stop it, and asks to be tied up afterwards.

      Cutting the cable is not enough, he says: there are two more underground, and a wireless mast.
      Cut now, it would be mended by midnight. But if it failed at the last moment, the signal would
      be late. Then Hennes takes an order from the spike, and says that they had better read it
      before they do anything.
    teaches:
      - >-
        A [[truth]] makes a test easier or harder. For 2 Momentum they can
        [[spend/create-truth|create one]], such as Dressed as Platelayers.
      - >-
        [[Fortune]] can set a die to 1, re-roll dice or [[Make It Happen]]. Remind them that they
        have it.
    people: Corporal Hennes
    rolls:
      - name: Get past the platform
        test: Agility + Stealth
        difficulty: 2
        at_cost: >-
          The sentry comes up for a warm in five minutes, and they must hide under the levers.
        failure: He whistles. Gain 2 Threat, and Hennes talks as they run.
      - name: Rig the cable to fail at three
        test: Reason + Engineering
        difficulty: 2
        success: It will look sound until it is used.
        at_cost: >-
          It is done, but something comes up the wire and takes a year. The agent gains 1
          [[Fatigue]].
        failure: The damage shows, and is mended by midnight.
    clues:
      - name: The price
        text: >-
          If the Works is harmed, fifty townspeople will be shot, unless somebody is caught who did
          it.
        given: yes
        handout: Lenz's order
        leads_to: The Works
      - name: The cable
        text: If the cable fails at three, the signal must find another line, and will be late.
        found: Hennes says so, or any engineer can see it.
      - name: The millrace
        text: The millrace runs under the wall of the Works to a hatch in the counting house.
        found: Hennes fishes there, and tells anyone who treats him decently.
        leads_to: The Works
    exits:
      - leads_to: All Saints
        text: If they have not met Madame Droz, the town goes back to the graves after Vespers.
    if_they:
      dither: His relief is due at seven. He pushes the order into their hands.
      split up: >-
        One agent is enough here. Give the others the [[Garrison Sentry]] on the platform to
        distract.
      shoot Hennes: >-
        The order is on the spike, and his rod and a sketch of the millrace are by the door. Gain 2
        Threat.
      never come: The order is in the counting house, sent back because Hennes defaced it.
