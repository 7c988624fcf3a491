tables:
  - name: Witnesses
    aliases: [informants, leads, suspects, who saw it, interview]
    text: >-
      Somebody who knows part of the truth, and the reason that they have not told it. Give each
      one a Clue to part with.
    die: d66
    rows:
      - name: A switchboard operator who listened in, and will be sacked if she admits it
        details: { short: the switchboard operator }
      - name: A milkman who sees the town at four in the morning, and has changed his route
        details: { short: the milkman }
      - name: A chambermaid who cleaned the room afterwards, and kept something she found
        details: { short: the chambermaid }
      - name: A patrolman who wrote a true report, and was suspended for drunkenness
        details: { short: the patrolman }
      - name: A girl of nine who saw everything, and has been punished for telling stories
        tags: child-witness
        details: { short: the girl of nine }
      - name: A priest who heard it in confession, and can only say where not to go
        details: { short: the priest }
      - name: A bootlegger's driver who delivered the crates, and fears his boss more than you
        details: { short: the bootlegger's driver }
      - name: An undertaker who was paid double to keep the lid closed
        details: { short: the undertaker }
      - name: A piano tuner who heard it through the wall, and can only play you the sound
        details: { short: the piano tuner }
      - name: A society hostess who was there with someone other than her husband
        details: { short: the society hostess }
      - name: A railway porter who remembers every face, and has never been asked politely
        details: { short: the railway porter }
      - name: A shell-shocked sapper who knows the sound of digging, and is not believed
        details: { short: the sapper }
      - name: A librarian who fetched the books, and has since begun reading them
        details: { short: the librarian }
      - name: A tramp who slept in the wrong barn, and is now in jail for what happened there
        details: { short: the tramp }
      - name: A pharmacist who filled the orders, and forged the register to hide them
        details: { short: the pharmacist }
      - name: The first victim's fiancée, who still gets visits and does not want them to stop
        details: { short: the fiancée }
      - name: A ship's cook who was the only one to refuse the captain's toast
        details: { short: the ship's cook }
      - name: A typist who took the minutes, and has her shorthand pad under the mattress
        details: { short: the typist }
      - name: An insurance assessor who has seen this in another town, and wants only to leave
        details: { short: the insurance assessor }
      - name: A cornet player who was hired for a private party, and played it blindfolded
        details: { short: the cornet player }
      - name: A gravedigger who has been paid for more graves than there were funerals
        details: { short: the gravedigger }
      - name: A stunt pilot who saw the pattern from above, and has not flown since
        details: { short: the stunt pilot }
      - name: A midwife who swore an oath to the family, and is waiting to be released from it
        details: { short: the midwife }
      - name: A burglar who broke in on the wrong night, and left his partner behind
        details: { short: the burglar }
      - name: A retired teacher who recalls the last time, but only talks clearly at dawn
        details: { short: the retired teacher }
      - name: A newsboy who carries the culprit's messages, and likes the tips
        details: { short: the newsboy }
      - name: A laundress who knows whose shirts come in stained, and needs the custom
        details: { short: the laundress }
      - name: A surveyor whose figures will not add up, and who blames his own mind
        details: { short: the surveyor }
      - name: A night nurse who wrote down what a patient said while asleep
        details: { short: the night nurse }
      - name: A stage magician who knows that it was no trick, and wants the secret for himself
        details: { short: the stage magician }
      - name: A postmistress who steams open the mail, and wishes that she had not
        details: { short: the postmistress }
      - name: The culprit's former partner, who got out early and is watched day and night
        not_with: child
        details: { short: the former partner }
      - name: A lobsterman who hauled something up, and sold it before he thought to be afraid
        details: { short: the lobsterman }
      - name: A sanatorium patient who foretold it all, and will trade the rest for a day outside
        details: { short: the sanatorium patient }
      - name: A lodger who saw it from the stairs, and is packing to leave tonight
        then: prices
        details: { short: the upstairs tenant }
      - name: A neighbour who keeps a diary of the street, and has reasons to avoid the police
        then: secrets
        details: { short: the neighbour }
