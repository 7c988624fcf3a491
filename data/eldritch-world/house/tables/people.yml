tables:
  - name: Trades
    aliases: [jobs, occupations, NPC job]
    text: What a Keeper character does all day, and so what they are placed to notice.
    die: d66
    rows:
      [
        Auctioneer,
        Bank teller,
        Barber,
        Boarding-house keeper,
        Bootlegger,
        Cannery hand,
        Chauffeur,
        Cinema pianist,
        County clerk,
        Dance-hall instructor,
        Dentist,
        Dock worker,
        Elevator operator,
        Embalmer,
        Ferry pilot,
        Garage mechanic,
        Hotel detective,
        Ice seller,
        Lawyer,
        Lunch-counter cook,
        Milliner,
        Night watchman,
        Pawnbroker,
        Pharmacist,
        Portrait photographer,
        Prohibition agent,
        Radio repairer,
        Revival preacher,
        Schoolteacher,
        Spirit medium,
        Stenographer,
        Streetcar conductor,
        Taxidermist,
        Telegraph clerk,
        Travelling brush seller,
        Union organiser,
      ]

  - name: Manners
    aliases: [mannerisms, quirks, personality, NPC traits, voices]
    text: One thing that you can do at the table to make a Keeper character memorable.
    die: d66
    rows:
      - Whispers, and makes you lean in
      - Repeats your last few words before answering
      - Keeps working and never looks up
      - Presses food on you and watches you eat it
      - Checks the time after every answer
      - Gets your name wrong in a new way each time
      - Laughs at the worst parts
      - Writes down everything you say
      - Apologises constantly, even to furniture
      - Quotes a late spouse as the final authority
      - Answers a question only in exchange for another
      - Strikes match after match and never lights the cigarette
      - Talks to the cat instead of to you
      - Uses last year's slang with great confidence
      - Leaves long silences and seems comfortable in them
      - Corrects small details and lets large ones pass
      - Will not sit with their back to a window
      - Treats you as an old friend from the first word
      - Has a verse of scripture for everything, slightly misquoted
      - Mentions what everything cost
      - Begins each answer by refusing to gossip
      - Has plainly not slept, and loses the ends of sentences
      - Speaks as if dictating a telegram
      - Addresses only the best-dressed person present
      - Hums the same four notes while you talk
      - Shuffles a pack of cards one-handed
      - Tries to sell you something throughout
      - Polishes a pair of spectacles before any lie
      - Is thrilled to be part of a real investigation
      - Dates everything as before or after the influenza
      - Agrees warmly, then says the opposite
      - Straightens your collar without asking
      - Shouts, after years beside loud machinery
      - Keeps the door on the chain
      - Counts off points on their fingers, and always has one left over
      - Stops now and then to listen to the floor

  - name: Prices
    aliases: [what would it take, bribes, favours, favors, wants, bargains]
    text: >-
      An answer for when an Investigator uses Negotiate to ask what it would take. The middle of
      the table is easy to meet, and the ends are not.
    die: 2d6
    rows:
      - To be taken along, and to see it for themselves
      - An enemy frightened into leaving town
      - A compromising letter stolen back
      - A ticket on tonight's train, and an escort to the station
      - A bottle of something that really came from Scotland
      - Twenty dollars, and their name kept out of it
      - To be listened to from the beginning, and believed
      - A good word with the police
      - Someone to sit up with them until morning
      - News of a relative who has stopped writing
      - Your promise to kill them if they start to change
