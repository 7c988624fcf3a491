part_of: Share and Share Alike
scenes:
  - name: Mrs Tarr's Parlour
    summary: The client falls asleep, and comes through the ceiling.
    time: Thursday 14 October 1926, 4.15 pm
    place: A boarding house in Granite Street
    read_aloud: >-
      Mrs Tarr pours the tea and says that Mr Rennie will not come down, because he does not trust
      the stairs. You can hear him overhead, five steps and a turn, five steps and a turn, and then
      a bedspring. "There," she says, a minute later, "he's dropped off at last." A line of plaster
      dust runs down into her cup, and the ceiling above her begins to bulge.
    problem: She has not looked up. What do you do?
    notes: >-
      Rennie cannot be saved, but Mrs Tarr can. He comes through the ceiling and the parlour floor,
      bed and all, and stops in the coal hole.

      He is a thin man of sixty-six, pressed four inches into the mattress by nothing. As they
      watch, the springs rise. Down by the harbour, a young woman cries out.
    teaches:
      - >-
        Ask what they do. When it triggers a [[Move]], that Actor rolls 2d6 and adds a [[Skill]].
        You never roll.
      - >-
        The body triggers [[Keep It Together]]. On a 7–9 they [[Flee]] to the street, and
        [[ruling/fleeing-alone|may come back]].
      - On a 6-, use the trouble given here, or take 1 [[Dread]] instead with [[Build Dread]].
    people: Mrs Tarr
    handouts: Rennie's letter
    shocks:
      - text: On Rennie's chest is the bruise of a baby's hand, a foot across.
        sanity: 1
        miss: They realise that they are swaying.
    rolls:
      - name: Pull Mrs Tarr clear
        move: Take a Risk
        success: The teapot is the only casualty.
        mixed: >-
          She is clear. The rescuer picks a price from the Move, such as 2 damage from the laths.
        miss: She is clear, but a joist catches the rescuer for 3 damage.
      - name: Go through the wreckage
        move: Search the Scene
        text: >-
          They ask three questions on a 10+, and one on a 7–9. Amiss: his shoes are soled with
          boiler plate. Of use: a coil of rope. Beware: nothing, now. Lately here: someone on
          crutches, who dented the doorstep.
        miss: The rest of the floor goes, and takes one thing that they carry.
    clues:
      - name: The weigh tickets
        text: >-
          Rennie's pockets are full of tickets from the town weigh-house. He looks about 130 pounds.
          Tuesday's says 371.
        found: They are scattered all over the coal.
        given: yes
        leads_to: The Weigh-House
      - name: Comolli's message
        text: >-
          A note, gritty with stone dust: "Alec, it is dry at last. Tonight I take her home. Come to
          the shed. Comolli."
        found: >-
          In his hand. The carver left it at the door this morning, and Mrs Tarr can point out his
          shed.
        leads_to: Comolli's Shed
    if_they:
      run upstairs: The door is bolted. They break it in time to see the bed go down.
      follow the cry: >-
        It came from the water, where forty boats are moored. The man at the weigh-house heard it
        too.
      dither: The ceiling breaks Mrs Tarr's leg. She talks while it is splinted.
      split up: Let them. Cut between the weigh-house and the shed at each roll.
      send for the police: >-
        The constable writes “dry rot”, and says that Lyman Pool has been asking for them.
      frighten or shoot Mrs Tarr: >-
        Both Clues are on the body. A [[Patrolman]] follows them from now on.

  - name: The Weigh-House
    summary: Thirty years of figures show one bearer too many.
    time: About 5 pm
    place: The town scale, on the stone wharf
    read_aloud: >-
      The scale is built for wagons, an iron plate let into the wharf beside a hut like a sentry
      box. A man in sleeve garters is testing it with brass weights, and has plainly done so several
      times today. At a quarter past four, he says, he saw Eino Rautio drop to his knees in the
      street. "Which of them was it?"
    problem: He has a book under his arm, and swore never to show it. How do you get it?
    notes: >-
      Pool has weighed the gang since 1896, at a dollar a year for his silence. He has never asked
      what they carry. He gives up the book to anyone who tells him truthfully how Rennie died, or
      offers to find his mistake.

      Let the Actors work at the ledger. The total has not fallen: 960 is being divided among one
      more person than he knows of. With Rennie dead, that is 320 pounds each.
    teaches:
      - >-
        Asking for facts or favours triggers [[Negotiate]]: three questions on a 10+, and one on a
        7–9. Threats trigger [[Interrogate]], for those who have it.
      - >-
        A [[Clue]] ends the [[Scene]] once the talk has run its course. Ask where they go, and cut
        there.
    people: Lyman Pool
    rolls:
      - name: Talk Pool round
        move: Negotiate
        success: He hands over the book. He also weighs them, and is relieved by the result.
        mixed: He hands it over, but it must not leave the hut.
        miss: >-
          He leaves the book on the sill, where he need not see it read, and sends a boy to warn
          Toivo Rautio.
    clues:
      - name: The missing share
        text: >-
          The gang divide a weight that doubles every ten years. Since 20 September somebody else
          has had a share. That week, Eino Rautio moored an old stone sloop in the harbour.
        found: If nobody sees it in three minutes, Pool does, aloud.
        given: yes
        handout: Pool's ledger
        leads_to: The Sloop
      - name: The hollow in Number Four
        text: >-
          The pit where it began has been pumped dry, and its derrick still reaches the hollow. Pool
          saw Comolli the carver read the headline and cross himself.
        found: Today's paper marks the place in the ledger.
        handout: The Advertiser
        leads_to: Comolli's Shed
    if_they:
      dither: Pool locks up at six, and forgets the book on the sill, open.
      split up: From the wharf they can see both the sloop and the shed, and be heard at either.
      go straight to the quarry: >-
        Show them the map. The hollow is as warm as a bed, and the night watchman says that Comolli
        has been measuring the ladder. If they wait, Comolli comes at nine: see scene 3.
      rob or shoot Pool: >-
        The book and the paper say it all. The mooring receipt is pinned inside the cover.

  - name: Comolli's Shed
    summary: The carver shows them what he carries. Men come to stop him.
    time: About 6.30 pm
    place: A monument works by the quarry railway
    read_aloud: >-
      Forty granite angels stand in rows, and an old man on iron crutches swings up and down between
      them. He listens to your news without stopping. Then he scoops a handful of stone dust from
      the bench and throws it over his own shoulder. It does not reach the floor.
    problem: The dust has settled on something, and it is breathing. What do you do?
    notes: >-
      The dust shows a third of it: a cheek, some of an arm, too many creases. Comolli tells them
      what the twelve found, why they kept it and how it has grown. He means to ride a hand truck
      down to Number Four pit, and carry it up a ladder to the hollow. He knows that he will die. He
      asks them to stop Eino's meeting, for he cannot put it down if the whole town has hold of it.

      When they have heard him, Toivo Rautio comes with drill steels and friends, to tie Comolli in
      a hammock until the pledge is over. Comolli slips out at the back during the row, unless an
      Investigator stops him.
    teaches:
      - >-
        Pay Dread to [[Introduce a Conflict]]. Several men are [[ruling/groups|one group]], with one
        Threat.
      - >-
        There is no initiative. Ask one Actor at a time whether they [[Fight]], [[Shoot]], [[Flee]]
        or talk. A hit deals the Skill rolled plus the weapon's damage, and a Fight of 9 or less
        costs them the Threat.
      - >-
        Afterwards, [[First Aid]] mends Health and [[The Talking Cure]] mends Sanity, for those who
        have them.
    people: [Battista Comolli, Toivo Rautio]
    shocks:
      - text: >-
          The shape in the dust finds its thumb. On a 7–9 they hear the rest from the doorway. As a
          house rule, it costs less than its Terror while it sleeps.
        sanity: 3
    rolls:
      - name: Talk Toivo down
        move: Negotiate
        success: He sits on an angel to get his breath, and tells them about Aili.
        mixed: He will not fight if they swear to stay away from the hall.
        miss: He swings first. Deal the group's Threat as damage.
    misses:
      - An angel topples, and cuts one Investigator off from the rest.
      - >-
        A stray shot hits one of Comolli's crutches, and he starts counting aloud. Somebody must
        rock him.
    fight:
      text: >-
        They hit hard and tire fast. Beaten with fists or clubs, they sit down and cough, as a house
        rule. A bullet or a blade kills one (Toivo only if they mean to), for -1 on their roll at
        the Finn Hall.
      foes:
        - { foe: Quarryman, count: { 2: 2, 4: 3 } }
      endures: { 2: 5, 3: 7, 4: 9, 5: 11 }
    clues:
      - name: Dust shows it
        text: >-
          Stone dust sticks to it, and shows where it is soft. There are sacks of it at every pit.
        given: yes
      - name: Swing it to sleep
        text: >-
          When it was teething, the gang swung it to sleep in the sling of the Number Four derrick.
          The derrick is still there.
        found: Comolli tells anyone who offers help, or asks what to do if it wakes.
      - name: Toivo's telegram
        text: >-
          Toivo's daughter was dying a month ago. He rows out to a sloop twice a day with her meals.
        found: He shows it to explain himself, or it falls from his cap.
        handout: The telegram from Rutland
        leads_to: The Sloop
      - name: The pledge
        text: Eino Rautio has called the whole town to the Finn Hall at nine.
        found: Each of the men has the notice in his pocket.
        given: yes
        handout: The Burial Club notice
        leads_to: The Finn Hall
    if_they:
      lose or stand aside: >-
        The men find Comolli gone, curse, and leave for the hall. Nobody is finished off.
      dither: Toivo arrives early.
      split up: >-
        Count only the Actors who are here. One alone faces only Toivo, whom 3 wounds will stop.
      go with Comolli: >-
        With that weight, it takes until half past nine. However they raise him to the hollow, it
        smells home, wakes and kicks free, and he falls. Skip scene 5. They climb out to meet the
        town, and scene 6 begins beyond the crack.
      shoot Comolli or hold him still: >-
        He dies, and Eino and Aili have 480 pounds each. His sketch of the derrick and sling is on
        the bench.
    exits:
      - leads_to: The Weigh-House
        text: >-
          If they doubt him, Comolli sends them to see the figures.

  - name: The Sloop
    summary: The secret bearer, who will die if it is put back.
    time: About 8 pm
    place: A mooring in the harbour, in a falling wind
    read_aloud: >-
      The wind has dropped, and every boat in the harbour lies still but one. In its hold a young
      woman is slung in a cargo net, hauling on a line to keep herself swinging. The line is red for
      a yard above her hands. "I have been at this since the breeze died," she says. "Would one of
      you be so kind?"
    problem: Her hands slip, the net slows, and she starts to count. Who gets to her, and how?
    notes: >-
      The hatch ladder is gone, and it is a ten-foot drop. Once somebody is rocking her, Aili will
      talk. She has 320 pounds on her, and has done the arithmetic for every plan. No roll can kill
      her: if nobody is rocking her, she finds the line again.

      Halfway through, it stirs. The deck beam cracks, and she sings four falling notes until it
      settles. Hum them, and have the Actors hum them back.

      She asks two things: that nobody takes the pledge without being told, and that nobody decides
      about her while she is out of the room. She wants to be taken to the hall. The sloop's boom
      will swing her ashore, and a fish barrow will do the rest.
    teaches:
      - Spend Dread before a roll to [[Impose a Penalty]], and say why. Try 1 here, for the dark.
      - >-
        A [[Bond]] or a [[Drive]] that comes up in play earns [[Experience]]. Aili asks each of them
        why they came.
    people: Aili Rautio
    rolls:
      - name: Reach the net
        move: Take a Risk
        success: She has got to sixty.
        mixed: She has got to ninety. The rescuer lands badly, and picks a price from the Move.
        miss: She has got to ninety-nine. For a moment it leans on the rescuer, for 4 damage.
    shocks:
      - text: >-
          Whoever rocks her feels something take hold of one finger, and then the whole arm. On a
          7–9 they let go and bolt for the deck, and somebody else must take the net.
        sanity: 2
    misses:
      - A seam opens, and the sloop begins to fill. They have ten minutes to get her ashore.
    clues:
      - name: The song
        text: >-
          Four falling notes, a Finnish cradle song. It has heard them every night for thirty years.
        given: yes
      - name: What Aili stands to lose
        text: >-
          If it goes back, her illness returns. If her grandfather has his way at the Finn Hall, she
          lives, and every child in town carries it.
        given: yes
        handout: The Burial Club notice
        leads_to: The Finn Hall
    exits:
      - leads_to: Comolli's Shed
        text: >-
          If they have not met Comolli, she asks them to hear his side first.
    if_they:
      dither: >-
        At ninety she gets one foot to the hull and pushes off. She does not ask them again, but she
        sings.
      split up: >-
        Whoever stays must keep rocking, and brings Aili to the hall. If nobody stays, Toivo rows
        out in time.
      offer to take a share: She tells them the price twice, and then the words.
      shoot her or hold her still: >-
        Her share falls on the old men, and everyone must [[Keep It Together]]. The notice is by her
        bunk. Only Eino can teach the song now.
