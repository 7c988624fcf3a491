tables:
  - name: Motives
    aliases: [villain, culprit, antagonist, who did it, why, cult leader]
    text: >-
      Who let the horror in, and what they hope to get. This is the culprit to whom the Clues lead.
      The horror may be their aim, or only the price of it.
    die: d66
    rows:
      - name: A mother has been promised her son back from the Argonne, a piece at a time.
        details: { short: the grieving mother }
      - name: A mill owner is paying the last instalment on the bargain that made the family rich.
        details: { short: the mill owner }
      - name: A surgeon with a year to live has found something that will sell more years.
        details: { short: the surgeon }
      - name: A professor was laughed out of a lecture hall and means to produce proof.
        details: { short: the professor }
      - name: A minister prayed for thirty years, and will do anything for the thing that answered.
        details: { short: the minister }
      - name: A land agent wants the district emptied before the new highway is announced.
        details: { short: the land agent }
      - name: A fraudulent medium got through at last, and is too proud to admit losing control.
        details: { short: the medium }
      - name: A bootlegger was offered a route that no patrol can find, and did not ask about the toll.
        details: { short: the bootlegger }
      - name: A lonely child has made a friend, and does it small favours.
        tags: child
        details: { short: the lonely child }
      - name: A retired sheriff is feeding it strangers so that it will leave the townsfolk alone.
        details: { short: the old sheriff }
      - name: A composer has heard nine bars of something perfect and must have the rest.
        details: { short: the composer }
      - name: A widower believes that it is his wife, and it has not corrected him.
        details: { short: the widower }
      - name: An heiress was promised to it at birth and is looking for a substitute.
        details: { short: the heiress }
      - name: A gassed veteran wants the men who profited from the war to see what he saw.
        details: { short: the veteran }
      - name: A curator broke a seal while cleaning it, and every step since has been a cover-up.
        details: { short: the curator }
      - name: The mayor traded the town's future for one good year before the election.
        details: { short: the mayor }
      - name: A nurse has found a place to send her patients' pain, and it is nearly full.
        details: { short: the nurse }
      - name: An engineer thinks it is a source of free power, and has investors coming on Friday.
        details: { short: the engineer }
      - name: A dining club began the rites as a joke, and no member dares be the first to stop.
        details: { short: the dining club's secretary }
      - name: An astronomer has seen something worse approaching, and is raising this to fight it.
        details: { short: the astronomer }
      - name: The last of an old family has grown too frail to keep up the rite that held it back.
        details: { short: the last of the old family }
      - name: A judge hanged the wrong man and has been offered that day over again.
        details: { short: the judge }
      - name: A collector owns six of a set of seven, and will pay anything for the last.
        details: { short: the collector }
      - name: A twin has been hiding what the other twin is turning into.
        details: { short: the twin }
      - name: A strike leader, beaten and blacklisted, has accepted the only help on offer.
        details: { short: the strike leader }
      - name: A fading film star is allowed to keep her face for as long as she supplies others.
        details: { short: the film star }
      - name: A translator is sure that it will all stop once the last page is finished.
        details: { short: the translator }
      - name: A sea captain bought one safe passage with the promise of a hundred lives ashore.
        details: { short: the sea captain }
      - name: A banker has lost the depositors' money and needs a disaster to bury the books.
        details: { short: the banker }
      - name: An army chemist is carrying on the trials that the War Department cancelled.
        details: { short: the army chemist }
      - name: A founder of the town, now in a fifth borrowed body, needs a sixth.
        details: { short: the town's founder }
      - name: A servant, unnoticed for forty years, has read every book in the master's library.
        details: { short: the servant }
      - name: An investigator who beat it once has gone mad, and is staging it again to win properly.
        details: { short: the mad investigator }
      - name: A newspaper owner found that horrors sell, and has arranged a regular supply.
        details: { short: the newspaper owner }
      - name: A painter is homesick for a city seen in a fever, and is bringing it here.
        details: { short: the painter }
      - name: Someone who shares a Bond with an Investigator is being blackmailed into it.
        then: secrets
        details: { short: the blackmailed friend }
