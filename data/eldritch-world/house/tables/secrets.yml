tables:
  - name: Secrets
    aliases: [NPC secrets, blackmail, skeletons in the closet, hidden motives]
    text: >-
      What a Keeper character is hiding. The low rolls are ordinary shames, which make the innocent
      look guilty. From 41 upwards they touch the Mythos.
    die: d66
    rows:
      - Lives under the name of a friend who died in the war
      - Has a second family two stops down the line
      - Runs a still in the cellar
      - Has been robbing the till for years to pay a sister's hospital bills
      - Cannot read, and has hidden it brilliantly
      - Was driving on the night that someone else went to prison for
      - Informs for the police at two dollars a time
      - Owes a loan shark more than the house is worth
      - Writes the poison-pen letters that everyone is talking about
      - Still draws the pension of a parent who is buried in the garden
      - Needs morphine by six o'clock
      - Forged the will
      - Is in love with the chief suspect
      - Set the fire for the insurance, believing that the building was empty
      - Gave a false alibi and no longer knows why it was wanted
      - Is hiding a runaway in the attic
      - Sells the names of the newly bereaved to a medium
      - Has been paid to report on the Investigators
      - Leaves a plate of raw meat on the back step, and gets back coins
      - Has not needed to sleep since August
      - Went to one meeting, and still has the robe
      - Remembers dying, quite clearly
      - Has a patch of something under one sleeve, and it is spreading
      - Understands the chanting without ever having learned the language
      - Wakes each morning with a fresh page of mathematics on the pillow
      - Visits a grandmother who was born in 1740
      - Drew the short straw, and swapped it with a neighbour
      - Took a small carving from the scene, and cannot manage to throw it away
      - Knows that the person who came home is not their spouse, and prefers this one
      - Has dreamed of one Investigator's death every night for a year
      - Has no memory of 1921, but has the passport stamps
      - Bricked up a room and still hears knocking
      - Is the only survivor of an earlier band of investigators
      - Has been promised a place among those who will be spared
      - Dug up something that was asking to be let out, and still hears its thanks
      - Is not the original, and does not know it
