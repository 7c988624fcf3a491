tables:
  - name: Motives
    aliases: [villain, culprit, antagonist, who did it, why, cult leader]
    text: >-
      Who let the horror in, and what they hope to get. This is the culprit to whom the Clues lead.
      The horror may be their aim, or only the price of it.
    die: d66
    rows:
      - A mother has been promised her son back from the Argonne, a piece at a time.
      - A mill owner is paying the last instalment on the bargain that made the family rich.
      - A surgeon with a year to live has found something that will sell more years.
      - A professor was laughed out of a lecture hall and means to produce proof.
      - A minister prayed for thirty years, and will do anything for the thing that answered.
      - A land agent wants the district emptied before the new highway is announced.
      - A fraudulent medium got through at last, and is too proud to admit losing control.
      - A bootlegger was offered a route that no patrol can find, and did not ask about the toll.
      - A lonely child has made a friend, and does it small favours.
      - A retired sheriff is feeding it strangers so that it will leave the townsfolk alone.
      - A composer has heard nine bars of something perfect and must have the rest.
      - A widower believes that it is his wife, and it has not corrected him.
      - An heiress was promised to it at birth and is looking for a substitute.
      - A gassed veteran wants the men who profited from the war to see what he saw.
      - A curator broke a seal while cleaning it, and every step since has been a cover-up.
      - The mayor traded the town's future for one good year before the election.
      - A nurse has found a place to send her patients' pain, and it is nearly full.
      - An engineer thinks it is a source of free power, and has investors coming on Friday.
      - A dining club began the rites as a joke, and no member dares be the first to stop.
      - An astronomer has seen something worse approaching, and is raising this to fight it.
      - The last of an old family has grown too frail to keep up the rite that held it back.
      - A judge hanged the wrong man and has been offered that day over again.
      - A collector owns six of a set of seven, and will pay anything for the last.
      - A twin has been hiding what the other twin is turning into.
      - A strike leader, beaten and blacklisted, has accepted the only help on offer.
      - A fading film star is allowed to keep her face for as long as she supplies others.
      - A translator is sure that it will all stop once the last page is finished.
      - A sea captain bought one safe passage with the promise of a hundred lives ashore.
      - A banker has lost the depositors' money and needs a disaster to bury the books.
      - An army chemist is carrying on the trials that the War Department cancelled.
      - A founder of the town, now in a fifth borrowed body, needs a sixth.
      - A servant, unnoticed for forty years, has read every book in the master's library.
      - An investigator who beat it once has gone mad, and is staging it again to win properly.
      - A newspaper owner found that horrors sell, and has arranged a regular supply.
      - A painter is homesick for a city seen in a fever, and is bringing it here.
      - name: Someone who shares a Bond with an Investigator is being blackmailed into it.
        then: secrets
