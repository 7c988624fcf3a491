terms:
  - name: Secret War
    aliases: [setting, World War Two, WW2, WWII]
    text: The hidden side of the Second World War, fought with sorcery and weird science.
  - name: Section M
    aliases: [British]
    text: Britain's force in the [[Secret War]].
  - name: Majestic
    aliases: [American]
    text: The force that the United States sends into the [[Secret War]].
  - name: The Resistance
    aliases: [partisans]
    text: The people of the occupied countries who fight back, as allies in the [[Secret War]].
  - name: Black Sun
    aliases: [Nazi sorcerers, enemy faction]
    text: Enemy sorcerers who follow [[Nyarlathotep]]. Four priors are among their named villains.
  - name: Nachtwölfe
    aliases: [Nachtwolfe, Nachtwoelfe, Night Wolves]
    text: The enemy faction that fights the [[Secret War]] with weird science.
  - name: Mythos
    aliases: [Lovecraft]
    text: The inhuman gods and creatures behind the [[Secret War]], and the lore about them.
  - name: Nyarlathotep
    text: The god of the [[Mythos]] whom the [[Black Sun]] follows.
  - name: Cthulhu
    text: The vast horror of the [[Mythos]] who gives the game its name.
  - name: Deep Ones
    text: A people of the [[Mythos]] who come from the sea, and foes of the agents.
  - name: Mi-Go
    aliases: [migo]
    text: Alien creatures of the [[Mythos]], and foes of the agents.
  - name: Serpent Folk
    aliases: [serpent people]
    text: A reptilian people of the [[Mythos]], and foes of the agents.
  - name: Cultist
    aliases: [cult]
    text: A human who worships the powers of the [[Mythos]].
  - name: Rule of cool
    text: When a player has a wonderful idea, say yes, even if it rewrites history.
