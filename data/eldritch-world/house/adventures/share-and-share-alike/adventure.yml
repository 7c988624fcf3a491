adventures:
  - name: Share and Share Alike
    text: >-
      October 1926. An old stonecutter has sent forty dollars and asked you to come to Stannard
      Cove, Massachusetts, where the men of one quarry gang never fall ill, never stand still, and
      sleep in boats.
    warnings:
      - Death by crushing
      - Terminal lung disease
      - A monster that sounds like a crying baby, and may be killed
    players: 2-5
    running_time: About three hours
    truth: >-
      In 1896 twelve quarrymen found the [[Foundling]], an invisible infant, in a warm hollow in Dam
      Hill. It cried, and the hill, its mother, began to get up. Eino Rautio lifted it, and it
      slept.

      Touch a bearer and say "I'll take my share", and you carry an equal part of its weight,
      wherever you go. No bearer is ever ill, and "the dust" (silicosis) kills most quarrymen by
      fifty, so the twelve kept it. It doubles every ten years, and now weighs 960 pounds. It must
      be rocked: when bearers are few, one who keeps still for a count of a hundred gets it all.

      Rennie, a bearer and the client, dies of that as play opens. Three remain: Eino, the carver
      Comolli and, secretly, Eino's consumptive granddaughter Aili.

      Tonight Eino means to trick the whole town into taking shares. Comolli means to put it back,
      and let their illnesses return. At half past nine he falls in the quarry, and it wakes. Awake,
      it is all in one place, and nobody is a bearer.
    thwarting: >-
      The Foundling is quiet before the hill turns over. Any ending but the last counts.
    notes: >-
      Start by handing over Rennie's letter and giving each Actor their hook. Play scene 1, then 2
      to 4 in any order (move their times to suit), then 5 to 8. Allow twenty minutes each, and
      forty for the quarry. The town is ten minutes' walk across. If time is short, ring the Finn
      Hall bell, and go to scene 5.

      Never hide a way on behind a roll: a 6- gets the [[Clue]] and trouble too. Add 1 [[Dread]] for
      each Clue, and keep 8 for the quarry. Three things win there: stone dust, the song and the
      derrick.

      Nobody here is wicked, and each can be talked to. Whatever the Actors prevent, it wakes at
      half past nine: scene 5 says how.
    if_they:
      miss a Clue: The next person whom they meet mentions it.
      lie: >-
        It works, with [[Negotiate]]. The town is small: it comes out at the Finn Hall, for -1 on
        their roll there.
      look for Eino or Aili: >-
        He is setting out chairs at the Finn Hall. He says that Aili is resting, and gives them the
        notice. From the step they see his son row a covered dish out to a sloop. Threatened, he
        rings the bell early.
      shoot a witness: >-
        The Clues are on the body or nearby. A neighbour plays the dead person's part in later
        scenes. Nobody fetches the state police before morning.
      kill a bearer: >-
        Divide 960 among the rest, who drop to their knees. When only one is left, it wakes, climbs
        down and crawls to the pit. Go to scene 6.
      take a share: >-
        Divide 960 again. As a house rule, they have -1 on [[Agility]] rolls until it wakes, and
        must keep moving.
      dream or divine the answer: >-
        Tell them one true thing, such as "It is a child" or "The hill is listening", and point to a
        scene that they have not seen.
      leave town: >-
        There is no train until 10.05, and the road runs over Dam Hill. Either way they hear the
        cry. Go to scene 6.
      lose an Investigator: Another ready one had a letter too, and has just caught up.
    hooks:
      bridget-tolan: >-
        Rennie's forty dollars is the first fee that you have seen since August, and you have spent
        it.
      felix-haddad: >-
        Your grandfather peddled needles in Stannard Cove. His diary for 9 June 1896 says only,
        "They should have left it where it lay."
      hester-voss: >-
        Rennie heard that you once filled in a trench and would not say why. He wants to know how it
        is done.
      odessa-pruitt: >-
        You have signed for thirty stonecutters, none over fifty. You want to listen to this man's
        chest.
      sal-medeiros: >-
        Twelve men took something out of a hole and have kept quiet for thirty years. It must be
        worth a fortune.
      theo-nakamura: >-
        You photographed a Stannard Cove man who died in a barber's chair last month. The chair had
        been driven through the floor.
      ulrich-baum: >-
        A colleague has described six old men who all rock like nursing mothers. Now he says that
        there are three.
      vera-kaplan: >-
        Your school friend Aili Rautio was dying in a sanatorium. Then came a postcard from Stannard
        Cove: "Quite well. Do not visit."
    people:
      - name: Mrs Tarr
        text: Rennie's landlady, a fisherman's widow.
        manner: Lowers her voice for anything medical, and raises it for money.
        want: To be told that it was not her floor.
        knows:
          - Rennie slept in a dory until Tuesday, when it sank under him. He has walked ever since.
          - Three of his old gang have died since Labor Day, each of them sitting or lying down.
      - name: Lyman Pool
        text: The town's sworn weigher, sixty, in sleeve garters.
        manner: Corrects every round number.
        want: To make his book balance.
        knows:
          - The gang weigh more than their bodies do, all by the same amount.
          - Since 20 September one share has been missing. That week Eino bought a second mooring.
      - name: Battista Comolli
        text: A carver of graveyard angels, seventy-one. He walks between two iron crutches.
        manner: Looks at things with his thumbs. Calls it "la creatura", fondly.
        want: To put it back before he dies.
        knows:
          - The whole story, except that Aili has a share. Told, he weeps, and still goes.
          - >-
            It can be put down only on its own hill. He has not heard of Friday's blasting. Told, he
            asks them to draw the charges.
      - name: Toivo Rautio
        text: Eino's son and Aili's father, a driller of forty-four with a year to live.
        manner: Four words, then a breath.
        want: No trouble until the pledge is taken.
        knows:
          - Where Aili is, and what cured her. Eino would never let him take a share.
        stats: Quarryman
      - name: Aili Rautio
        text: >-
          A schoolteacher of twenty-two. While she bears it, she is in perfect health and cannot
          stand up.
        manner: Dry and exact. Will not be called brave.
        want: To live, and not by a trick played on her pupils.
        knows:
          - Her grandfather had her repeat some words when she was feverish. She woke cured.
          - What settles it, and that it is not cruel. It only wants to be held.
      - name: Eino Rautio
        text: The gang's derrickman, sixty-eight, and president of the Burial Club.
        manner: Sways from foot to foot, patting his own shoulder.
        want: To keep Aili alive, whoever pays.
        knows:
          - >-
            Everything. With a dozen bearers or more, they can rock it by turns and the rest can
            sleep.
          - The song, and how to work the derrick.
    endings:
      - name: Put to bed
        when: They lay it in the hollow.
        text: >-
          The stone closes over it as slowly as an eyelid. All night the ground rocks, very gently,
          and every lamp in Stannard Cove swings on its hook. In the wagon going down, Aili Rautio
          coughs, looks in her handkerchief, and folds it small.
        notes: >-
          Aili lives nine days, and the old men until Christmas. The dust goes on killing a dozen a
          year. Ask who sits with her father. Then play [[End of Act]] and [[End of Chapter]].
      - name: Three pounds each
        when: The town takes it, knowing or not.
        text: >-
          It goes up from the quarry floor like a coat being lifted from a bed. By Sunday there is
          not a cough in Stannard Cove. From the train you see people waiting on the platform, men
          and women and small children, all swaying in time.
        notes: >-
          Aili teaches for forty years. Her pupils will carry 48 pounds each in 1966, and their
          grandchildren 384 in 1996, unless they find a bigger town. Then play [[End of Act]] and
          [[End of Chapter]].
      - name: Twelve again
        when: A dozen take it who know the price, an Investigator among them.
        text: >-
          It settles between your shoulders, warm as a loaf, and sighs. Somebody draws up a rota on
          the back of a notice. You have never felt so well in your life.
        notes: >-
          That is 80 pounds each, and 160 in ten years. Aili lives. As a house rule, a bearer lowers
          [[Agility]] by 1 and is never ill. Then play [[End of Act]] and [[End of Chapter]].
      - name: Hush
        when: They kill it.
        text: >-
          The dust sinks to the floor and keeps no shape. The hill waits all night for another
          sound. In spring the state surveyors report an error in their maps: Dam Hill is eleven
          feet nearer to the place where you live.
        notes: >-
          Aili and the old men sicken and die, but nobody can ever steal it again. Then play [[End
          of Act]] and [[End of Chapter]].
      - name: The hill turns over
        when: It cries too long, or they leave it crying.
        text: >-
          The north wall leans down, woods and all, and gathers something up. Then it lies back on
          its other side, where the town was. The newspapers call it a landslide, and print a new
          chart of the harbour.
        notes: >-
          Each living Investigator gets clear with one other person: ask who. Then play [[End of
          Act]] and [[End of Chapter]].
