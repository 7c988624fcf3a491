tables:
  - name: Clues
    aliases: [evidence, leads, handouts, random clue, what do I find]
    text: >-
      Each of these points onward and hints at the horror. The culprit is whoever has the Motive,
      and the next place is whichever one you would like the Investigators to visit.
    die: d66
    rows:
      - name: A street map pricked with pinholes, which spiral in towards the next place
        worded: A street map pricked with pinholes, which spiral in towards {place}
      - name: A cloakroom ticket for a coat that is still wet, with the culprit's card in its pocket
        not_with: child
        worded: >-
          A coat that is still wet, with {culprit}'s card in one pocket and directions to {place} in
          the other
      - name: A wax cylinder on which the culprit asks questions and leaves gaps for the answers
        worded: >-
          A wax cylinder, labelled as made at {place}, on which {culprit} asks questions and leaves
          gaps for the answers
      - name: A butcher's bill for forty pounds of offal a week, delivered to the next place
        worded: A butcher's bill for forty pounds of offal a week, to be left outside {place}
      - name: A diary whose writing changes hand in mid-sentence, then makes an appointment
        worded: >-
          A diary whose writing changes hand in mid-sentence, then makes an appointment at {place}
      - name: A photograph of the next place, with one window scratched out
        worded: A photograph of {place}, with one tall shape scratched out
      - name: A child's drawing of the thing, with a recognisable adult holding its hand
        worded: A child's drawing of the thing outside {place}, with {culprit} holding its hand
      - name: A telegram reading IT HAS WOKEN EARLY STOP BRING THE OTHER KEY, with the sender's address
        worded: >-
          A telegram to {culprit}, reading IT HAS WOKEN EARLY STOP BRING THE OTHER KEY, with a
          sketch of {place} on the back
      - name: A library slip for a forbidden book, signed out by the same hand in 1791 and last week
        worded: >-
          A library slip for a forbidden book, signed out by the same hand in 1791 and last week,
          for delivery to {place}
      - name: A victim's shoes, worn through in one night and caked with a clay found in only one spot
        worded: >-
          A victim's shoes, worn through in one night and caked with a clay found only around
          {place}
      - name: A cutting from sixty years ago that reports the same events, and names a survivor
        worded: >-
          A cutting from sixty years ago that reports the same events, and says that they ended where {place} is now
      - name: An almanac with three dates ringed, of which two were disasters and one is this week
        worded: >-
          An almanac with three dates ringed. Two were disasters, and beside the third, this week,
          is a note to be at {place}
      - name: A blacksmith's order for manacles of an impossible size, charged to the culprit
        not_with: child
        worded: >-
          A blacksmith's order for manacles of an impossible size, charged to {culprit} and sent to
          {place}
      - name: A compass that ignores north and points steadily at the next place
        worded: A compass that ignores north and points steadily at {place}
      - name: A coroner's first draft, with the true cause of death struck out on someone's orders
        worded: >-
          A coroner's first draft, with the true cause of death struck out, and the fact that the
          body was found at {place}
      - name: A list of seven names, four crossed off, with a witness's next in line
        worded: >-
          A list of seven names, four crossed off. Next is {witness}, who is to be taken to {place}
      - name: A key, labelled for the next place, that has been bitten almost in half
        worded: A key, labelled for {place}, that has been bitten almost in half
      - name: A blotter that shows, in a mirror, the culprit's letter of apology to a victim
        worded: >-
          A blotter that shows, in a mirror, {culprit}'s apology for asking a victim to come to
          {place}
      - name: A life insurance policy taken out on a victim the day before, by a stranger
        not_with: child
        worded: >-
          A life insurance policy that {culprit} took out on a victim, a day before the death at {place}
      - name: A builder's plan of the next place, showing a room that has no door
        worded: A surveyor's plan of {place}, showing a room that has no door
      - name: A jar holding a scrap of living tissue, which presses always towards its owner
        worded: A jar holding a scrap of living tissue, which presses always towards {place}
      - name: A cheque book whose stubs show a witness being paid on every new moon
        not_with: [child, child-witness]
        worded: >-
          A cheque book whose stubs show {culprit} paying {witness}, every new moon, to stay away
          from {place}
      - name: A dog that went missing with its master, back alone and eager to lead the way
        worded: >-
          A dog that went missing with its master, back alone and eager to lead the way to {place}
      - name: A hymn sheet with new words pasted in, and the time and place of the next practice
        worded: >-
          A hymn sheet with new words pasted in, and a note that the next practice is at {place}
      - name: A plaster cast of a footprint, wrapped for posting to an expert who has since vanished
        worded: >-
          A plaster cast of a footprint found at {place}, wrapped for posting to an expert who has
          since vanished
      - name: A reel of film whose last four frames show the thing, and a signpost behind it
        worded: A reel of film whose last four frames show the thing, with {place} behind it
      - name: A page torn from a ritual, giving the way to end it but not the cost
        not_with: child
        worded: >-
          A page torn from a ritual, on which {culprit} has worked out that it must be done at
          {place}
      - name: A doctor's X-ray plate of a witness, with something curled behind the ribs
        worded: >-
          A doctor's X-ray plate of {witness}, with something curled behind the ribs. The pains
          began at {place}
      - name: A taxi driver's log of midnight fares to the next place, always two out and one back
        worded: A taxi driver's log of midnight fares to {place}, always two out and one back
      - name: A circle of salt, scuffed open from outside by a shoe with a distinctive heel
        worded: >-
          A circle of salt, scuffed open from outside. White heel prints lead all the way to {place}
      - name: A pocket watch running backwards, engraved to the culprit with thanks
        worded: >-
          A pocket watch running backwards, engraved to {culprit} with thanks for the night at
          {place}
      - name: A guest book in which an Investigator has already signed, giving the next place as home
        not_with: lodgings
        worded: A guest book in which an Investigator has already signed, giving {place} as home
      - name: A shipping label from a crate that was broken open from within, addressed to somewhere new
        then: places
        worded: >-
          A shipping label from a crate that was broken open from within. Its twin went to {place}
      - name: A deed of sale, signed in brown ink, for a property that the culprit had no use for
        then: places
        not_with: child
        worded: >-
          A deed of sale, signed in brown ink, by which {culprit} has bought the ground under
          {place}
      - name: An unposted letter that begs forgiveness of someone who saw too much
        then: witnesses
        worded: >-
          An unposted letter in which {culprit} begs {witness} to forget what happened at {place}
      - name: A robe, freshly laundered, with its owner's name tape sewn into the collar
        then: [given-names-of-the-1920s, surnames-of-the-1920s]
        worded: >-
          A robe, freshly laundered, to be returned to {place}. The name tape in its collar reads
          {then}
