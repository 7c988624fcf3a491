monsters:
  - name: God or Titan
    type: god
    aliases: [seeing a god, god terror, outer god, deity, Cthulhu sanity loss]
    terror: 12
    text: >-
      Use this Terror when an Investigator sees [[Cthulhu]], or anything else too vast to have
      statistics. It has no Threat, and still cannot be fought.
