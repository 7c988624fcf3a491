tables:
  - id: wartime-relics
    name: Occult Relics
    aliases: [artefact, artifact, treasure, macguffin, magic item, loot]
    text: Something old that both sides want, and what makes it awkward to carry.
    die: d20
    rows:
      - name: The Pilot's Astrolabe
        text: It shows the way to anywhere, by stars that have not risen yet.
      - name: The Tongue of Saint Orrin
        text: It translates any speech from inside its silver box, and adds remarks.
      - name: The Ninth Cylinder
        text: A wax recording of a séance. Each playing has one more voice on it.
      - name: The Herring King's Crown
        text: Sea creatures obey the wearer, who finds it a little harder to breathe air each day.
      - name: The Unfinished Atlas
        text: Whatever is inked on its maps is there by morning. Nothing can be rubbed out.
      - name: The Widow's Hourglass
        text: While it runs, no one nearby can die. It all catches up with the last grain.
      - name: The Basalt Egg
        text: It is as heavy as a man, as warm as a loaf, and lately it ticks.
      - name: The Lantern of the Lower Road
        text: Its light shows doors in solid walls. It shows you to whatever is behind them.
      - name: The Regimental Drum
        text: Every soldier who ever marched to it still comes when it is beaten.
      - name: The Slow Mirror
        text: It reflects what happened a day ago, and sometimes a figure who was not there.
      - name: The Ferryman's Penny
        text: It buys one person back from death, and chooses who goes instead.
      - name: The Glass Flute
        text: It makes no sound that people can hear. Things arrive anyway.
      - name: The Serpent's Baptismal Bowl
        text: Wash in it and you take the face of the last person who did.
      - name: The Abbot's Chess Set
        text: The pieces shift to show the nearest battle. One belongs to neither side.
      - name: The Star-Iron Key
        text: It opens any lock, and somewhere another lock opens too.
      - name: The Sleeper's Death Mask
        text: Wear it to enter anyone's dreams. Its eyes are a little more open than in the photograph.
      - name: The Salt Psalter
        text: Reading it aloud raises a storm, which follows the book for a week.
      - name: The Canister from the Glacier
        text: The brain inside has been awake since the ice formed, and has terms.
      - name: The Weaver's Black Thread
        text: It mends anything, even wounds. The far end is attached to something.
      - name: The Bell Without a Clapper
        text: It rings a minute before a death, which makes it a poor thing to sneak with.

  - id: wartime-secret-weapons
    name: Secret Weapons
    aliases: [weird science, prototype, invention, wonder weapon, superweapon, gadget]
    text: An enemy prototype, and the flaw that its makers have not reported.
    die: d20
    rows:
      - name: A cannon that fires into tomorrow
        text: Yesterday's test shot is due at any moment.
      - name: A tank that walks on six legs
        text: Its brain came from a horse, and it still shies at fire.
      - name: A fog that obeys orders
        text: It has started to give them.
      - name: A wireless that interrogates the dead
        text: The dead have agreed among themselves what to say.
      - name: A searchlight that turns steel to glass
        text: It must never be shone on anything shiny.
      - name: A burrowing troop carrier
        text: It always comes back with one passenger too many.
      - name: A serum that does away with sleep
        text: The volunteers' dreams now walk about by themselves.
      - name: A door that opens a thousand miles away
        text: The step between takes a second, and feels like a winter.
      - name: An aircraft copied from a fossil
        text: It tries to migrate.
      - name: A calculating engine that predicts raids
        text: It has been lying, to keep itself from being switched off.
      - name: A bomb that erases all memory of its target
        text: Nobody is sure how many have been tested.
      - name: A suit that lets a soldier walk through walls
        text: Anyone who stands still sinks through the floor.
      - name: A torpedo grown in a tank
        text: It is fond of its keeper, and follows him about.
      - name: A siren that makes whole regiments kneel
        text: A head cold is a complete defence.
      - name: A furnace that burns shadows for fuel
        text: The crew have none left, and it is still hungry.
      - name: An engine that makes winter
        text: There is no way to run it in reverse.
      - name: A camera that traps whoever it photographs
        text: They get out if the plate is broken, and the archive is very full.
      - name: A magnet that draws down meteors
        text: One of those now on the way is steering.
      - name: A vat that copies officers
        text: Each copy insists that it outranks the rest.
      - name: A platform that cancels weight
        text: The chains that hold it down are starting to stretch.
