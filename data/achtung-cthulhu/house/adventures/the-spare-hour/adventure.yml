adventures:
  - name: The Spare Hour
    text: >-
      November 1942. A wireless operator in the French Jura reports that an entire clockmaking town
      stops dead for an hour every night. Her last signal was interrupted by somebody else. You drop
      tonight, and you are not to set your watches.
    warnings:
      - Military occupation, hostages and reprisal killings
      - Sudden ageing
      - A giant insect
    players: 2-5
    running_time: About three hours
    objective: Find the operator Pipit, stop Monday's test, and bring home whatever powers it.
    deadline: >-
      Three in the morning on Monday 2 November, when the clocks of occupied Europe go back to two.
    truth: >-
      [[Nachtwölfe]] is requisitioning time. Anyone whose watch or clock has been set by the master
      clock at Montbrey stands frozen from two until three each night, and the hour is wound on to a
      mainspring. Eight months of this have stored forty-four years.

      Stores breed vermin. The [[Deathwatch]] hatched in this one, and its knock now drives the
      clock. To spare his stock, Dr Lenz feeds it prisoners, and it eats the years that they have
      not yet lived. Clock and creature exist only between two and three, "the Hour". By day there
      is just a dial on the tower, and a knocking in the wires.

      On Monday the clocks go back. Lenz will send the time signal down the railway telegraph, every
      station in Europe will be set by it, and the Deathwatch will lay in them all.

      Stopping him will bring reprisals. The spring can be spent once: on the war, on the town's
      escape, or on Pipit, who is twenty-four and has been made sixty-eight.
    notes: >-
      Start by handing over the operation order and Pipit's signal, and giving each player their
      hook. Play scenes 1 to 3, then 4 and 5 in either order (move their times to suit), then 6 to
      8. Allow twenty minutes each, and forty for the clock hall. Let every agent get by in French
      and German.

      Offer [[success at cost]] on every failed test that lists a price: they pass, pay it and spend
      no Momentum on the result. Use "Failure" if they refuse. Four things help in the finale: seven
      taps, Droz's letter, the guards' watches and the cable.

      House rules for the Hour: whoever owns a watch set by the town's clocks is frozen, no matter
      who set it, and can be carried but not woken. Smashing the watch frees an agent, but the
      townsfolk have too many clocks for that. The Germans keep their own time, and move freely.

      The people of Montbrey are not scenery. Name the dead, and keep any reprisal off the stage.
    if_they:
      miss a Clue: >-
        Faivre brings word of it with the next meal, and Droz's letter inside a loaf.
      shoot a witness: Gain 2 Threat. The Clues are on the body or nearby.
      attack the Works by day: >-
        Use the yard guard from scene 6, and gain 2 Threat. They get the stock book, but the hall is
        empty: they must come back at two, past a new guard.
      are captured: >-
        They are locked up with tonight's prisoner. Start scene 6 in the counting house, where the
        clerk frees anyone who promises to stop the knocking.
      ask the town to leave now: >-
        The frontier is wired and patrolled. Eighteen hundred people would be seen in the first
        mile.
      give up or run for Switzerland: >-
        Pipit says that she will go in alone, with a stick. If they let her, read the last ending.
      lose an agent: Another ready one was dropped wide, and walks in at the next scene.
    hooks:
      devraj-nadkarni: >-
        For a week you have dreamed a French town's dreams, and every one has the same piece cut
        out.
      hester-oakshott: >-
        You once catalogued a monk's warning against saving time, "for where there is a store there
        will be a worm". You took it for a sermon.
      maxine-tolliver: >-
        You flew over Montbrey at half past two one night. Your clock and your fuel gauge still
        disagree by an hour.
      odile-peyrac: >-
        The conjuror's cabinet had a clockwork lock, signed "Droz, Montbrey". You have a question
        for the maker.
      ragnhild-ulvestad: >-
        You put Pipit ashore in France, and told her that you would come back for her.
      tadeusz-jarzab: >-
        You saw what was done to a village after one of your raids. You have promised yourself never
        again.
    people:
      - name: Aristide Faivre
        text: A dairy farmer, who lights the landing ground.
        manner: Feeds people instead of answering them.
        want: His son Rémi back from the lock-up.
        knows:
          - >-
            Everyone wakes tired. In March, every household was ordered to set its clocks by the
            Works.
          - Pipit is hidden at the dairy, and has let nobody see her since Thursday.
      - name: Pipit
        text: Marian Teague of Ludlow, twenty-four, in the body of a woman of sixty-eight.
        manner: Schoolgirl slang. Keeps her hands under the blanket.
        want: Her life back. She is ashamed to ask.
        knows:
          - Her watch keeps Greenwich time, so she stayed awake. The thing came to her Morse key.
          - It let go when three struck, and vanished.
      - name: Célestine Droz
        text: The best watch-adjuster in the valley, and widow of the man who built the clock.
        manner: Speaks without moving her lips, from years of not breathing on her work.
        want: That nobody else in Montbrey pays for what Émile made.
        knows:
          - How to free the spring, and the three ways to spend it.
          - The guards' watches go to her for cleaning. She returns them on Sunday evenings.
          - Émile once made a lock for a conjuror, who wanted it to open an hour ago.
      - name: Dr Ottmar Lenz
        text: A Nachtwölfe engineer, once a time-and-motion man in a biscuit factory.
        manner: Tells you how long you have been talking.
        want: That nothing be wasted. He thinks that a prisoner's years would be.
        knows:
          - Everything, except that the Deathwatch is about to lay. Told, he asks how many.
        stats: Garrison Sentry
      - name: Corporal Hennes
        text: A railway telegraphist of fifty-two, called up in January.
        manner: Answers in regulations, and then in a whisper.
        want: To keep it out of Düren, where his wife sets the kitchen clock by the station.
        knows:
          - The plan for Monday, the order for reprisals, and the way in by the millrace.
        stats: Garrison Sentry
    endings:
      - name: Nine days
        when: They give the spring to the town.
        text: >-
          The lorries stand on the valley road with their exhaust like wool behind them. All
          Montbrey walks past, with its cows and its grandmothers, and on past the Swiss sentries,
          under a moon that does not move for nine days. When the soldiers reach the square, every
          clock is going and the stoves are cold.
        notes: >-
          Nobody is shot, and nobody can go home until 1944. Pipit stays old, and flies out with the
          agents. A week later the agents read the casualty lists from a beach in North Africa, and
          Section M makes sure that they do.
      - name: As ordered
        when: They take the spring to London.
        text: >-
          A week later, thirty thousand men wade ashore in North Africa through surf that stands
          like glass. Not one is fired on. The report is locked away for a century, with a slip
          pinned to it that gives the news from Montbrey.
        notes: >-
          The slip has fifty names, or the one name of whoever stayed. Pipit is given a pension,
          after some argument about her date of birth.
      - name: Twenty-four
        when: They give the spring to Pipit.
        text: >-
          It takes about a minute, and she keeps her eyes shut. Then she runs to the aircraft,
          because she can. Over the Channel she asks whose hours they were, and starts writing down
          the names.
        notes: >-
          Montbrey loses fifty people, or whoever stayed. London gets an empty drum. Pipit
          volunteers to go back, and will follow these agents anywhere.
      - name: Correct time
        when: Three o'clock strikes with the clock still going.
        text: >-
          Three strikes, and the signal goes out. From Brest to Minsk, the stationmasters reach up
          and move the hands. A month later, waiting for a train a long way from here, you hear
          seven knocks from above the platform.
        notes: >-
          The hall vanishes. Faivre gets the agents out, the fallen too, and Montbrey goes on
          stopping. The brood will take until Easter to grow, and that is the next mission.
