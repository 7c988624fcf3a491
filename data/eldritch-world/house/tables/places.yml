tables:
  - name: Places
    aliases: [locations, settings, scenes, sites, where]
    text: Somewhere to set a Scene, with one detail to give the Actors as they walk in.
    die: d66
    rows:
      - A seaside hotel shut for winter, with one table laid for dinner
      - The county morgue, where a drawer has been fitted with a padlock
      - A speakeasy behind a funeral parlour, with the same band for both
      - The college library's basement stacks, lit by a switch on a two-minute timer
      - An ice house, with dark shapes deep in the oldest blocks
      - A lighthouse whose lamp has been turned to face inland
      - A tuberculosis sanatorium, its beds lined up on the veranda in the snow
      - A cannery on the night shift, too loud for anyone to hear a shout
      - A newspaper's clippings room, with one year missing from the shelves
      - A travelling carnival in winter quarters, one wagon boarded up from inside
      - A Pullman sleeping car, left on a siding with its blinds down
      - A flooded quarry, with a motor car's headlamps still shining below
      - The telephone exchange, where one socket has been stopped with wax
      - A boarding house whose lodgers have all moved their beds away from the walls
      - A museum storeroom, full of crates that nobody remembers ordering
      - A whaling chapel, its pews turned to face the door
      - A rum-runner's schooner, adrift with the stove still warm
      - A millionaire's glasshouse, kept at blood heat
      - An observatory whose dome has been chained shut
      - A pawnshop where the same ring has been pledged by eleven people
      - The municipal baths, drained, with wet footprints in the deep end
      - A vaudeville theatre's understage, all ropes and trapdoors
      - A hill farm where every door has been taken off and burned
      - A lodge hall with thirteen chairs, one of them far too large
      - The sewer pumping station, where the gauges rise and fall like breath
      - A photographer's darkroom, with prints still drying on the line
      - A department store after closing, the mannequins under dust sheets
      - A covered bridge that takes longer to cross going north
      - The courthouse record vault, ankle-deep in salt water
      - A family mausoleum with a new doormat
      - A half-built skyscraper whose foundations go deeper than the plans
      - A one-room schoolhouse, with the same drawing on every slate
      - An auction room on viewing day, where nobody will stand near lot nineteen
      - A duck hunters' cabin on the salt marsh, cut off at high tide
      - A radio mast on a bald hill, ringed with dead starlings
      - name: An Investigator's own lodgings, where a visitor has been waiting for hours
        then: witnesses
