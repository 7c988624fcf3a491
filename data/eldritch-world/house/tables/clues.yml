tables:
  - name: Clues
    aliases: [evidence, leads, handouts, random clue, what do I find]
    text: >-
      Each of these points onward and hints at the horror. The culprit is whoever has the Motive,
      and the next place is whichever one you would like the Investigators to visit.
    die: d66
    rows:
      - A street map pricked with pinholes, which spiral in towards the next place
      - A cloakroom ticket for a coat that is still wet, with the culprit's card in its pocket
      - A wax cylinder on which the culprit asks questions and leaves gaps for the answers
      - A butcher's bill for forty pounds of offal a week, delivered to the next place
      - A diary whose writing changes hand in mid-sentence, then makes an appointment
      - A photograph of the next place, with one window scratched out
      - A child's drawing of the thing, with a recognisable adult holding its hand
      - A telegram reading IT HAS WOKEN EARLY STOP BRING THE OTHER KEY, with the sender's address
      - A library slip for a forbidden book, signed out by the same hand in 1791 and last week
      - A victim's shoes, worn through in one night and caked with a clay found in only one spot
      - A cutting from sixty years ago that reports the same events, and names a survivor
      - An almanac with three dates ringed, of which two were disasters and one is this week
      - A blacksmith's order for manacles of an impossible size, charged to the culprit
      - A compass that ignores north and points steadily at the next place
      - A coroner's first draft, with the true cause of death struck out on someone's orders
      - A list of seven names, four crossed off, with a witness's next in line
      - A key, labelled for the next place, that has been bitten almost in half
      - A blotter that shows, in a mirror, the culprit's letter of apology to a victim
      - A life insurance policy taken out on a victim the day before, by a stranger
      - A builder's plan of the next place, showing a room that has no door
      - A jar holding a scrap of living tissue, which presses always towards its owner
      - A cheque book whose stubs show a witness being paid on every new moon
      - A dog that went missing with its master, back alone and eager to lead the way
      - A hymn sheet with new words pasted in, and the time and place of the next practice
      - A plaster cast of a footprint, wrapped for posting to an expert who has since vanished
      - A reel of film whose last four frames show the thing, and a signpost behind it
      - A page torn from a ritual, giving the way to end it but not the cost
      - A doctor's X-ray plate of a witness, with something curled behind the ribs
      - A taxi driver's log of midnight fares to the next place, always two out and one back
      - A circle of salt, scuffed open from outside by a shoe with a distinctive heel
      - A pocket watch running backwards, engraved to the culprit with thanks
      - A guest book in which an Investigator has already signed, giving the next place as home
      - name: A shipping label from a crate that was broken open from within, addressed to somewhere new
        then: places
      - name: A deed of sale, signed in brown ink, for a property that the culprit had no use for
        then: places
      - name: An unposted letter that begs forgiveness of someone who saw too much
        then: witnesses
      - name: A robe, freshly laundered, with its owner's name tape sewn into the collar
        then: [given-names-of-the-1920s, surnames-of-the-1920s]
