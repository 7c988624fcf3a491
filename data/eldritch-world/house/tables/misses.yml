tables:
  - id: what-a-6-brings
    name: What a 6- Brings
    aliases: [miss, failure, failed roll, consequences, complications, six or less]
    text: >-
      Trouble for a 6- rolled while searching, talking or taking a risk. Where a row is one of the
      Keeper Moves, it says so. Roll again if the result could not happen here.
    die: d66
    rows:
      - { name: Your light falls and breaks., text: Exhaust Resources. }
      - { name: Your pocket has been picked., text: Exhaust Resources. }
      - { name: Your bag goes into deep water., text: "Exhaust Resources, contents and all." }
      - { name: Your notes have run into a black smear., text: Exhaust Resources. }
      - {
          name: An official confiscates your weapon and writes a receipt.,
          text: Exhaust Resources.,
        }
      - { name: It takes all your cash to smooth things over., text: Exhaust Resources. }
      - { name: A rotten board gives way under you., text: Deal Damage. }
      - { name: Something in the drawer bites., text: Deal Damage. }
      - { name: The air is bad and you notice too late., text: Deal Damage. }
      - { name: A frightened bystander lashes out., text: Deal Damage. }
      - { name: The sash window drops on your hand., text: Deal Damage. }
      - { name: The metal is so cold that it takes your skin., text: Deal Damage. }
      - { name: You find a note in your own handwriting that you never wrote., text: Terrorize. }
      - { name: Your reflection finishes moving a moment after you do., text: Terrorize. }
      - { name: Someone speaks one sentence in your dead mother's voice., text: Terrorize. }
      - { name: You count your companions and get one too many., text: Terrorize. }
      - { name: The hand you took in the dark was nobody's., text: Terrorize. }
      - { name: For an instant you understand the pattern., text: Terrorize. }
      - A door locks between you and the others.
      - A patrolman arrives at the moment that looks worst.
      - The culprit learns your name and where you sleep.
      - A witness takes fright and runs for the next train.
      - It takes hours, and night has fallen when you look up.
      - You knock over a lamp, and the curtains catch.
      - Someone with whom you have a Bond is taken in for questioning.
      - Tomorrow's paper has your picture, over the word SOUGHT.
      - The way you came in is now under water.
      - You are thrown out, and the doorman will remember you.
      - Someone has been listening, and you hear them hurry away.
      - You have broken the seal that was keeping something shut.
      - The motor car will not start, and its wires have been cut.
      - A helpful stranger insists on coming along, and reports to the culprit.
      - {
          name: You find the last person who came asking.,
          text: The sight triggers Keep It Together.,
        }
      - {
          name: What you took for furniture turns its head.,
          text: The sight triggers Keep It Together.,
        }
      - { name: Somebody walks in on you., then: trades }
      - { name: You black out and wake elsewhere., text: A new Scene opens., then: places }

  - name: Misses in a Conflict
    aliases: [combat miss, fumble, failed attack, fight complications]
    text: >-
      Trouble for a 6- rolled with an enemy in the room, for when the Move leaves the result to
      you or you would like a change from it.
    die: d66
    rows:
      - { roll: 11-13, name: It was waiting for you to try that., text: Deal Damage. }
      - { roll: 14-15, name: You are thrown through the banisters., text: Deal Damage. }
      - { roll: 16, name: It brings the shelves down on top of you., text: Deal Damage. }
      - { roll: 21-22, name: You trip and it is on you before you can rise., text: Deal Damage. }
      - { roll: 23-24, name: You see its face from an inch away., text: Terrorize. }
      - { roll: 25-26, name: It calls you by a name that only your family used., text: Terrorize. }
      - { roll: 31-32, name: You recognise the ring that it is wearing., text: Terrorize. }
      - {
          roll: 33-34,
          name: Your weapon skids away under something heavy.,
          text: Exhaust Resources.,
        }
      - {
          roll: 35-36,
          name: You tear loose but leave your coat and its pockets.,
          text: Exhaust Resources.,
        }
      - { roll: 41-42, name: The only lamp is smashed., text: Exhaust Resources. }
      - { roll: 43-44, name: It gets between you and the door. }
      - { roll: 45-46, name: It turns from you to whoever is weakest. }
      - { roll: 51-52, name: You are driven into a corner with no room to run. }
      - { roll: 53-54, name: The floor gives way and drops you into the cellar alone. }
      - { roll: 55-56, name: A bystander opens the door to ask about the noise. }
      - { roll: 61, name: Spilled spirits catch fire and the flames spread towards the exit. }
      - { roll: 62, name: It seizes the person whom you came to protect. }
      - { roll: 63, name: You lose sight of it and everything goes quiet. }
      - { roll: 64, name: A friend who is badly wounded begins to scream your name. }
      - { roll: 65, name: It gets your scent and will know you anywhere. }
      - { roll: 66, name: Police whistles sound outside and you are the one holding a weapon. }

  - name: Omens
    aliases: [foreshadowing, atmosphere, portents, build dread, creepy details]
    text: >-
      Something to describe as you add a token to the Dread Pool, or while you cannot yet afford an
      enemy. An omen does no harm and needs no roll.
    die: d66
    rows:
      - { roll: 11-12, name: The crickets stop all at once. }
      - { roll: 13-14, name: Every flame in the room leans the same way. }
      - { roll: 15-16, name: A telephone rings once in an empty office. }
      - { roll: 21-22, name: There is a smell of low tide. }
      - { roll: 23-24, name: A dog watches something cross the ceiling. }
      - { roll: 25-26, name: The clock strikes and then seems to clear its throat. }
      - { roll: 31-32, name: Rings tremble on the surface of a puddle. }
      - { roll: 33-34, name: A chair is still warm. }
      - { roll: 35-36, name: Your breath shows for a moment. }
      - { roll: 41-42, name: Somebody far off is whistling the tune that was in your head. }
      - { roll: 43-44, name: The flies settle in a perfect circle. }
      - { roll: 45-46, name: Your footsteps have one echo too many. }
      - { roll: 51-52, name: A gramophone somewhere slows to a groan and recovers. }
      - { roll: 53-54, name: Your ears pop as if you had gone down a long way. }
      - { roll: 55-56, name: Every blind in the house opposite is lowered together. }
      - { roll: 61-62, name: A line of ants is leaving and taking its eggs. }
      - { roll: 63, name: A child waves to someone just behind you. }
      - { roll: 64, name: The moon is on the wrong side of the street. }
      - { roll: 65, name: There is a handprint on the inside of your watch glass. }
      - { roll: 66, name: Everyone present starts to say the same word and stops. }
