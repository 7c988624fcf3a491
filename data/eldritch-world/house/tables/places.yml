tables:
  - name: Places
    aliases: [locations, settings, scenes, sites, where]
    text: Somewhere to set a Scene, with one detail to give the Actors as they walk in.
    die: d66
    rows:
      - name: A seaside hotel shut for winter, with one table laid for dinner
        details: { short: the seaside hotel }
      - name: The county morgue, where a drawer has been fitted with a padlock
        details: { short: the county morgue }
      - name: A speakeasy behind a funeral parlour, with the same band for both
        details: { short: the speakeasy }
      - name: The college library's basement stacks, lit by a switch on a two-minute timer
        details: { short: the college library }
      - name: An ice house, with dark shapes deep in the oldest blocks
        details: { short: the ice house }
      - name: A lighthouse whose lamp has been turned to face inland
        details: { short: the lighthouse }
      - name: A tuberculosis sanatorium, its beds lined up on the veranda in the snow
        details: { short: the sanatorium }
      - name: A cannery on the night shift, too loud for anyone to hear a shout
        details: { short: the cannery }
      - name: A newspaper's clippings room, with one year missing from the shelves
        details: { short: the clippings room }
      - name: A travelling carnival in winter quarters, one wagon boarded up from inside
        details: { short: the carnival }
      - name: A Pullman sleeping car, left on a siding with its blinds down
        details: { short: the Pullman car }
      - name: A flooded quarry, with a motor car's headlamps still shining below
        details: { short: the flooded quarry }
      - name: The telephone exchange, where one socket has been stopped with wax
        details: { short: the telephone exchange }
      - name: A boarding house whose lodgers have all moved their beds away from the walls
        details: { short: the boarding house }
      - name: A museum storeroom, full of crates that nobody remembers ordering
        details: { short: the museum storeroom }
      - name: A whaling chapel, its pews turned to face the door
        details: { short: the whaling chapel }
      - name: A rum-runner's schooner, adrift with the stove still warm
        details: { short: the rum-runner's schooner }
      - name: A millionaire's glasshouse, kept at blood heat
        details: { short: the millionaire's glasshouse }
      - name: An observatory whose dome has been chained shut
        details: { short: the observatory }
      - name: A pawnshop where the same ring has been pledged by eleven people
        details: { short: the pawnshop }
      - name: The municipal baths, drained, with wet footprints in the deep end
        details: { short: the municipal baths }
      - name: A vaudeville theatre's understage, all ropes and trapdoors
        details: { short: the vaudeville theatre }
      - name: A hill farm where every door has been taken off and burned
        details: { short: the hill farm }
      - name: A lodge hall with thirteen chairs, one of them far too large
        details: { short: the lodge hall }
      - name: The sewer pumping station, where the gauges rise and fall like breath
        details: { short: the pumping station }
      - name: A photographer's darkroom, with prints still drying on the line
        details: { short: the photographer's darkroom }
      - name: A department store after closing, the mannequins under dust sheets
        details: { short: the department store }
      - name: A covered bridge that takes longer to cross going north
        details: { short: the covered bridge }
      - name: The courthouse record vault, ankle-deep in salt water
        details: { short: the courthouse vault }
      - name: A family mausoleum with a new doormat
        details: { short: the mausoleum }
      - name: A half-built skyscraper whose foundations go deeper than the plans
        details: { short: the half-built skyscraper }
      - name: A one-room schoolhouse, with the same drawing on every slate
        details: { short: the schoolhouse }
      - name: An auction room on viewing day, where nobody will stand near lot nineteen
        details: { short: the auction room }
      - name: A duck hunters' cabin on the salt marsh, cut off at high tide
        details: { short: the duck hunters' cabin }
      - name: A radio mast on a bald hill, ringed with dead starlings
        details: { short: the radio mast }
      - name: An Investigator's own lodgings, where a visitor has been waiting for hours
        then: witnesses
        tags: lodgings
        details: { short: an Investigator's lodgings }
