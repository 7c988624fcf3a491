part_of: The Spare Hour
scenes:
  - name: The Works
    summary: Get inside before two, and read the accounts.
    time: Monday 2 November, 1.30 am
    place: The Droz clock factory
    map: The Droz Works
    zones: [Gate, Yard, Millrace, Counting house]
    start: Gate
    truths: [Curfew, The Roar of the Weir]
    threat: 1
    read_aloud: >-
      The Works is four storeys of windows, built to catch the light and now painted blue. Every
      beam and doorpost is riddled with holes that you could put an arm into, and fine brass dust
      lies drifted across the yard. A dog with a steel jaw is watching the clock tower instead of
      the gate. Behind the counting-house blind, somebody is working an adding machine.
    notes: >-
      Ask for a plan, and let one test settle it. Every way to the clock hall goes through the
      counting house, where a clerk surrenders at once. The ledger is on his desk, with Lenz's order
      if they have not seen it. Tonight's prisoner, the schoolmistress Mademoiselle Vuillet, is
      locked in the stationery cupboard, for Lenz wants the creature at home tonight. Let out before
      two, she gets clear.

      The inner door opens on an empty room until two. That leaves time to catch their breath, and
      to agree who does what.
    teaches:
      - Spend Threat on [[Reinforcements]] if the alarm goes, but keep about 4 for the hall.
    rolls:
      - name: Wade up the millrace
        test: Brawn + Athletics
        difficulty: 1
        text: For those who know of it. One leads, and the rest assist.
        at_cost: They are in, with the truth Soaked and Shaking until they pass a test.
        failure: The weir throws them back at the gate, and the dog has heard.
      - name: Bluff or climb in
        test: Will + Persuasion
        difficulty: 3
        text: Or Agility + Stealth. Uniforms or a diversion make it 1 easier.
        at_cost: They are in, and the gate is locked behind them. Gain 2 Threat.
        failure: The yard guard attacks.
    fight:
      optional: yes
      text: >-
        The men shoot from the yard and loose the dog. Its collar tag says Moritz. None will follow
        anyone into the building.
      foes:
        - { foe: Improved Hound, zone: Yard }
        - { foe: Garrison Sentry, count: { 2: 1, 3: 2, 5: 3 }, zone: Yard }
    spends:
      - name: The test pilot
        cost: 2
        text: >-
          If they are winning easily, an [[Armoured Test Pilot]] walks out of the boiler house.
    clues:
      - name: The accounts
        text: >-
          The spring holds forty-four years. None is lost on the nights when a person is put out,
          and Lenz has initialled each name.
        given: yes
        handout: The stock book
    exits:
      - { leads_to: The Clock Hall, text: Two o'clock strikes. }
    if_they:
      dither: >-
        Two strikes, and the yard guard hide in the boiler house. The agents can walk in, but have
        lost the first round of the finale.
      lose or surrender: >-
        Lenz wants them fresh: each has one injury treated, loses all stress and is put in the hall
        as feed. The clerk leaves their weapons by the door.
      split up: Anyone outside at two can walk in, and joins the finale in round two.
      shoot the clerk or burn the place: >-
        The stock book is in the safe, which is open. The hall arrives at two, even in a ruin.

  - name: The Clock Hall
    summary: Stop the clock before it strikes three.
    finale: yes
    time: Monday, 2 am
    place: A room that is there for one hour a night
    map: The Droz Works
    zones: [Hall floor, Gallery, The movement]
    start: Hall floor
    truths: [The Hour Is Running Fast]
    threat: 2
    read_aloud: >-
      Two strikes, and the empty room is full of clock. It goes up three storeys, wheel above wheel,
      round a steel drum the size of a cheese, and its minute hand is moving as fast as a man walks.
      Where the pendulum should be hangs something like a beetle, as long as a hay cart, beating its
      head on the frame. At one tick it has its back to you. At the next it has not.
    notes: >-
      As a house rule, each round is a quarter of an hour: chime it aloud. When the last round ends,
      the signal goes out. Killing the Deathwatch stops the clock, and so does freeing the spring.
      Gunfire and explosives only dent the clock itself.

      Lenz, if he lives, stands at the telegraph key in the gallery, and does not fight. The clock
      will send the signal without him. Ask what the players have prepared, and apply each advantage
      from the start. An agent whose watch was set by the town is frozen until a friend smashes it,
      as a minor action.
    teaches:
      - >-
        A [[Nemesis]] takes several injuries to defeat. A hit of 5 or more stress, after [[Armour]],
        is one. So is filling its track, and each hit after that.
      - The Knocking is a mental attack, opposed by Will + Resilience. [[Courage]] resists it.
      - >-
        Three injuries leave an agent [[defeated]]. [[Avoid Defeat]] costs 1 Fortune, and allies can
        [[Stabilise]] the [[dying]].
    people: Dr Ottmar Lenz
    fight:
      text: >-
        It turns its auger on whoever last made a noise, and its Knocking on any who bunch together.
        The guards are used to it. They fire from the gallery, and run only if it dies.
      rounds: 4
      foes:
        - foe: Deathwatch
          zone: The movement
          leader: yes
          turns: { 2: 1, 4: 2 }
          stress: { 2: 16, 3: 25, 4: 32, 5: 40 }
          injuries: { 2: 2, 3: 3, 4: 5, 5: 6 }
        - { foe: Garrison Sentry, count: 2, zone: Gallery }
      advantages:
        - name: Tap seven
          text: >-
            Anyone can do it with a free hand, at no cost. It rears to listen, and bares its
            underside for the rest of the fight.
          clues: It answers to seven
          foe: Deathwatch
          armour: -2
        - name: The guards are frozen
          text: >-
            Their watches have been set by the town. They stand in the gallery like coats on pegs.
          clues: [The guards' watches, Two kinds of time]
          fewer: 2
        - name: Free the spring
          text: >-
            Climb into the movement, hold the balance, lift the click and draw the arbor. Among the
            wheels, being in its [[Reach]] makes this no harder.
          clues: How to free the spring
          wins:
            test: Coordination + Engineering
            difficulty: 2
            successes: { 2: 2, 3: 3, 4: 4, 5: 5 }
        - name: The cable fails
          text: >-
            If they rigged it, the clock hangs on the stroke of three while it feels for another
            line.
          clues: The cable
          rounds: 1
    spends:
      - name: An egg hatches
        cost: 2
        text: >-
          Add the truth Grubs in the Wheels: tests in the movement are 1 harder until someone clears
          them.
      - name: The minute hand comes round
        cost: 1
        text: >-
          It sweeps the gallery or the movement, as a [[hazard]] of 3 Challenge Dice to one agent.
    exits:
      - leads_to: Two O'Clock Again
        text: The clock is stopped in time. The rest of the Hour goes at once, and the guards give up.
    endings: Correct time
    if_they:
      dither: Chime the quarter. Talk is free, but a round of doing nothing is a round.
      split up: >-
        Nowhere in the hall is more than a move away. An agent in the gallery can tap on the rail.
      missed a Clue but think of it: It works. Without the letter, freeing the spring is 1 harder.
      shoot Lenz: He looks at his stopwatch. The clock goes on.
      smash the key or cut the wire: >-
        The knocking goes on, in the water pipes and the rails. Only stopping the clock will do.

  - name: Two O'Clock Again
    summary: One spring, and three claims on it.
    time: Monday, 2 am, for the second time
    place: The yard of the Works
    truths: [An Hour That Nobody Owns]
    read_aloud: >-
      The hall goes out like a lamp, taking the creature with it, and leaves a steel drum humming on
      the boards. All over Europe it is two o'clock again, and in Montbrey, for the first time since
      March, people are awake to see it. They come into the yard in their nightclothes. Far down the
      valley is a string of headlamps.
    notes: >-
      Pontarlier heard no signal, and has sent lorries. They will be here in an hour, when the
      aircraft lands at the pasture. Faivre has brought Pipit on the milk cart. Madame Droz, or the
      clerk, explains that the spring runs down all at once, and cannot be divided.

      London can use it to put an army ashore while the guns stand still. Or the town can have its
      hours back, nine days each while the world waits, and walk to Switzerland. Or it can replace
      what was eaten, and Pipit can be twenty-four. She says, "Don't be silly", and cannot take her
      eyes off it.

      Unless the town goes, fifty people will be shot, or else one who stays to confess. Madame Droz
      (or else Faivre) has brought a small suitcase. An agent may go instead, living or dead. Ask
      each player for one sentence. Nobody rolls for this.
    teaches:
      - >-
        An agent who was badly hurt or aged may take a [[scar]] from the [[table/cost-of-war|Cost of
        War]].
    people: [Célestine Droz, Pipit, Aristide Faivre]
    endings: [Nine days, As ordered, Twenty-four]
    if_they:
      dither: The headlamps reach the bridge. Faivre asks, politely, whose hours they are.
      disagree: Let them vote. Pipit breaks a tie, for the town.
      promised to protect the town: >-
        Madame Droz repeats the promise, word for word, so that everyone can hear.
      hide the fifty, or blame London: The column takes another fifty. It wants somebody to arrest.
      smash the spring or keep it: >-
        Smashed, it runs home to the town: read Nine days. Kept, it is taken from them at the
        airfield: read As ordered.
      have lost Pipit: There are two claims, and Faivre breaks a tie. Leave her out of the ending.
      hold Lenz: >-
        The town wants him tried, and keeps the stock book for it. The army will not take him in
        place of the fifty.
      have another idea: >-
        Use the [[rule of cool]]. An ambush at the bridge can buy time for half the town to reach
        the ridge, but not all.
