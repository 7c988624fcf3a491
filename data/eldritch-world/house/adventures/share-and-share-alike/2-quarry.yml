part_of: Share and Share Alike
scenes:
  - name: The Finn Hall
    summary: The town is about to take the pledge, when the weight comes off.
    time: 9.20 pm, after three hymns
    place: The temperance society's hall
    read_aloud: >-
      Three hundred people have come in their church clothes, and you can hear the coughing from the
      road. The worst cases have been carried in on doors and laid along the front. On a platform
      propped with railway ties, a huge old man sways from foot to foot. "Everybody put a hand on a
      shoulder," he says. "The little ones too."
    problem: The hands are going up, row by row. Do you let them?
    notes: >-
      Eino has promised an end to the dust sickness, which is true, and has not mentioned the
      doubling. Challenged, he points to the men on the doors and asks which of them should die. If
      the town is told, half still want it. Let the argument run for ten minutes.

      Then, at half past nine, Comolli falls. Eino stands up straight for the first time in thirty
      years, and coughs. From the hill comes a long indrawn breath, and a baby's cry that cracks the
      windows.

      If Comolli was stopped, three hundred voices starting the pledge wake it. If that was stopped
      too, Eino reaches over his shoulder and pinches it, to leave the town no choice. It goes out
      through the wall, and crawls home to the pit.

      Nobody is a bearer now. Aili can stand, and has begun to cough.
    teaches:
      - >-
        A crowd is one [[Keeper character]] for [[Negotiate]]. Give +1 for showing the ledger, or
        for bringing Aili.
    people: [Eino Rautio, Toivo Rautio]
    handouts: The Burial Club notice
    rolls:
      - name: Tell the town the truth
        move: Negotiate
        success: >-
          The hands come down. Afterwards, six men follow them to the quarry and make ready whatever
          they ask.
        mixed: The hands come down, and the shouting starts.
        miss: A dying man's wife slaps the speaker. They are put out in the road, with 1 damage.
    misses:
      - A small girl asks an Investigator to let her reach their shoulder.
    clues:
      - name: It is awake
        text: >-
          Nobody is carrying it. It is on the floor of Number Four, crying, and the hill has heard.
        found: >-
          Eino, or whoever is nearest, says so: "It was like this in 'ninety-six."
        given: yes
        leads_to: The Quarry Road
    exits:
      - { leads_to: The Quarry Road, text: Wherever they are when it starts to cry. }
    if_they:
      dither or approve: The town gets as far as “I'll take”, and the weight comes off.
      split up or stay away: The cry is heard all over town. Everyone meets on the quarry road.
      missed the sloop: >-
        Toivo wheels Aili in, and she says what she stands to lose. She is too hoarse to sing.
      shoot Eino: It wakes at once. Nobody from the town will help them in the quarry.

  - name: The Quarry Road
    summary: The hill is breathing. Each of them can make one thing ready.
    time: 9.45 pm
    place: The rim of Number Four
    map: Number Four
    read_aloud: >-
      The road rises under your feet, holds, and sinks again. All over Dam Hill the birches are
      leaning apart, like hair on an arm. At the rim stand an engine house and a ninety-foot derrick
      with its guy wires singing. The crying comes up out of the pit, and at every pause for breath,
      the hill moves.
    problem: A crack is opening across the road, between you and the rim. How do you cross?
    notes: >-
      Show the map, and ask what they mean to do down there. Remind them of anything that they have
      learned, and let each Investigator make one thing ready: carry a sack of dust, teach the
      others the song, or fire the derrick's boiler. That needs no roll, and works from the start of
      the fight.

      Eino arrives on a wagon, with Aili and half the town behind. He will trade the song or the
      derrick, if they lack it, for a promise that it will not be put back. He has breath for only
      one. If they have not met Aili, she tells them now what she stands to lose.

      There is no dynamite to be had: tomorrow's charges are already in the north wall.
    teaches:
      - When a Move costs Health or Sanity, you may spend Dread to [[Escalate]] it. Keep 8 back.
    people: Eino Rautio
    rolls:
      - name: Cross the crack
        text: One Investigator leads, and rolls for all.
        mixed: They are over, and the leader picks a price from the Move.
        move: Take a Risk
        miss: It closes on a leg, for 3 damage, and opens again.
      - name: Get it out of Eino without promising
        move: Negotiate
        success: He tells them anyway, looking at Aili.
        mixed: He settles for a promise that she will be asked.
        miss: He wants the promise, on his knees and before witnesses.
    misses:
      - The lanterns go out, and somebody's gear rolls over the edge.
    exits:
      - { leads_to: Number Four, text: "Down the ladders, or the railway incline." }
    endings: The hill turns over
    if_they:
      dither: The church steeple falls. If they dither again, they have one round fewer in the pit.
      split up: Anyone at the engine house or the derrick is in the fight, and can see and be heard.
      learned nothing and Eino is dead: >-
        Dust blows off the rim and, for a moment, outlines a head. A woman in the crowd says, "Will
        nobody rock that child?", and the derrick's sling creaks.
      run for the train: Ask once whether they mean it. Then read the last ending.

  - name: Number Four
    summary: Quiet the Foundling before its mother gets up.
    finale: yes
    time: 10 pm
    place: The floor of the pit
    map: Number Four
    read_aloud: >-
      A broken ladder lies under a smooth, round hollow in the north wall. There is nothing else on
      the quarry floor but puddles, and the noise. Then the crying catches, and one puddle bursts,
      and then a nearer one. It has seen somebody who might pick it up.
    problem: It is coming on all fours, and it weighs as much as a horse. What do you do?
    notes: >-
      Comolli, if he came, lies under the ladder with both legs broken, calling, "The derrick!" If
      you are short of Dread, pay [[ruling/short-of-dread|what there is]].

      As a house rule, play in rounds: each Actor acts once, and then the hill moves. First the
      pumps topple. Next the woods slide off the north wall. Then a seam opens along it, forty feet
      wide and wet, with something rolling behind it. If the song has bought a round, the seam looks
      at them. After the last round, the hill turns over. Tell the Actors how many rounds they have.

      It cannot be lifted or shared while it screams. Beaten or rocked, it goes quiet, and is alive.
    teaches:
      - >-
        Everyone must [[Keep It Together]] first. A 6- costs its [[Terror]], and leaves them
        [[ruling/frozen|frozen]]. Do not [[Build Dread]] instead. On a 7–9 they [[Flee]] up the
        incline, and may act again in the second round.
      - On any other 6- near it, you may use its own Move, [[Up]].
    shocks:
      - text: The Foundling, awake.
        miss: They hold out their arms.
    misses:
      - A block comes off the wall, and smashes a lantern or a weapon.
      - It turns towards Comolli, or whoever is least able to run.
    fight:
      text: >-
        It makes for whoever is nearest or singing. It never means any harm, and never gives up.
        They can aim at the splashes. Anything below that is not ready takes one Investigator a
        round, with no roll.
      foes:
        - { foe: Foundling, zone: Pit floor }
      rounds: 4
      shrugs: 2
      endures: { 2: 7, 3: 10, 4: 13, 5: 16 }
      advantages:
        - name: Throw stone dust
          text: They can see it, and see where it is soft.
          clues: Dust shows it
          pierces: yes
        - name: Sing the song
          text: It slows down to listen, and so does the hill. They can sing while they act.
          clues: The song
          steady: 1
          threat: -3
          rounds: 1
        - name: Swing it in the derrick
          text: >-
            A house rule: coax it into the sling with open arms, or work the levers. On a 6-, use
            [[Up]] or a falling block. It falls asleep unhurt.
          clues: Swing it to sleep
          wins: { skill: Will, successes: { 2: 3, 3: 4, 4: 5, 5: 7 } }
    exits:
      - { leads_to: Who Takes It, text: It is quiet in time. }
    endings: The hill turns over
    if_they:
      dither: >-
        That is their action for the round. It reaches someone: use [[Up]].
      flee or stay on the rim: >-
        They can work the derrick or shoot from there. A 6- brings a falling block, for 3 damage.
      only sing or try to hold it: >-
        It slows, but cries on. It wants to be swung, and only the derrick is strong enough.
        Somebody on the rim shouts so.
      missed a Clue but think of it: It works. Flour, lime or any lullaby will do.
      fire the charges in the north wall: >-
        Warn them that the wall is breathing. If they go on, the hill turns over.

  - name: Who Takes It
    summary: Put it back, share it out or kill it. Somebody pays.
    time: 10.30 pm
    place: The floor of the pit
    read_aloud: >-
      It hiccups twice, and is quiet. Above you the north wall has stopped halfway through a
      movement, and small stones trickle out of the hollow. The rim is lined with lanterns, and
      behind each one somebody is coughing. "It won't stay down long," says a voice. "Well?"
    problem: The town will do as you say. What becomes of it?
    notes: >-
      Put the choices plainly. The derrick can lay it in the hollow: then Aili dies, and so do the
      forty-one men who have the dust. The town can take it: all of those live, and their
      grandchildren are crushed. A dozen can take it, and put the question off: Aili, Eino and nine
      of the sick will, if an Investigator makes the twelfth. Or it can be killed where it lies.

      Aili, if asked, says, "I want to live. I should like that written down. Now do what is right."
      Ask each Actor for one sentence. Nobody rolls for this. Whatever they choose, the men spend
      the night drawing the charges from the north wall, very gently.
    teaches:
      - >-
        After the ending, [[End of Act]] gives Experience. They have learned something new about the
        Mythos.
    people: [Aili Rautio, Eino Rautio]
    endings: [Put to bed, Three pounds each, Twelve again, Hush]
    if_they:
      dither: >-
        It whimpers. Eino walks towards it with his hand out, and the town follows unless he is
        stopped.
      disagree: >-
        Whoever acts first must get past the others with [[Take a Risk]]. On a 6-, the others
        choose.
      break a promise to Eino: He is too weak to stop them. He asks them to tell Aili themselves.
      have lost Aili: A pupil's mother speaks for the town. Leave Aili out of the ending.
      offer it to the sick alone: >-
        They have dug the old gang out of floors, and know that their sons would be asked next. Only
        the nine will.
      have another idea: >-
        Let it work if somebody pays, and use the nearest ending. A share taken for a day cures for
        a day.
