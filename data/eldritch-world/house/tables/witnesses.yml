tables:
  - name: Witnesses
    aliases: [informants, leads, suspects, who saw it, interview]
    text: >-
      Somebody who knows part of the truth, and the reason that they have not told it. Give each
      one a Clue to part with.
    die: d66
    rows:
      - A switchboard operator who listened in, and will be sacked if she admits it
      - A milkman who sees the town at four in the morning, and has changed his route
      - A chambermaid who cleaned the room afterwards, and kept something she found
      - A patrolman who wrote a true report, and was suspended for drunkenness
      - A girl of nine who saw everything, and has been punished for telling stories
      - A priest who heard it in confession, and can only say where not to go
      - A bootlegger's driver who delivered the crates, and fears his boss more than you
      - An undertaker who was paid double to keep the lid closed
      - A piano tuner who heard it through the wall, and can only play you the sound
      - A society hostess who was there with someone other than her husband
      - A railway porter who remembers every face, and has never been asked politely
      - A shell-shocked sapper who knows the sound of digging, and is not believed
      - A librarian who fetched the books, and has since begun reading them
      - A tramp who slept in the wrong barn, and is now in jail for what happened there
      - A pharmacist who filled the orders, and forged the register to hide them
      - The first victim's fiancée, who still gets visits and does not want them to stop
      - A ship's cook who was the only one to refuse the captain's toast
      - A typist who took the minutes, and has her shorthand pad under the mattress
      - An insurance assessor who has seen this in another town, and wants only to leave
      - A cornet player who was hired for a private party, and played it blindfolded
      - A gravedigger who has been paid for more graves than there were funerals
      - A stunt pilot who saw the pattern from above, and has not flown since
      - A midwife who swore an oath to the family, and is waiting to be released from it
      - A burglar who broke in on the wrong night, and left his partner behind
      - A retired teacher who recalls the last time, but only talks clearly at dawn
      - A newsboy who carries the culprit's messages, and likes the tips
      - A laundress who knows whose shirts come in stained, and needs the custom
      - A surveyor whose figures will not add up, and who blames his own mind
      - A night nurse who wrote down what a patient said while asleep
      - A stage magician who knows that it was no trick, and wants the secret for himself
      - A postmistress who steams open the mail, and wishes that she had not
      - The culprit's former partner, who got out early and is watched day and night
      - A lobsterman who hauled something up, and sold it before he thought to be afraid
      - A sanatorium patient who foretold it all, and will trade the rest for a day outside
      - name: A lodger who saw it from the stairs, and is packing to leave tonight
        then: prices
      - name: A neighbour who keeps a diary of the street, and has reasons to avoid the police
        then: secrets
