focuses:
  - { name: Forbidden Books, skill: academia, aliases: [occult, grimoires] }
  - { name: Dead Languages, skill: academia, aliases: [translation, Latin] }
  - { name: Ciphers, skill: academia, aliases: [codes, codebreaking] }
  - { name: Antiquities, skill: academia, aliases: [archaeology, relics] }

  - { name: Scaling Walls, skill: athletics, aliases: [climbing] }
  - { name: Parachuting, skill: athletics, aliases: [jumping] }
  - { name: Rough Water, skill: athletics, aliases: [swimming, diving] }
  - { name: Sprinting, skill: athletics, aliases: [running] }

  - { name: Demolitions, skill: engineering, aliases: [explosives, sabotage] }
  - { name: Wireless Sets, skill: engineering, aliases: [radio] }
  - { name: Locks and Safes, skill: engineering, aliases: [lockpicking] }
  - { name: Weird Machines, skill: engineering, aliases: [alien technology] }

  - { name: Long Guns, skill: fighting, aliases: [rifles, sniping] }
  - { name: Automatic Fire, skill: fighting, aliases: [machine guns] }
  - { name: Brawling, skill: fighting, aliases: [unarmed, boxing] }
  - { name: Blades, skill: fighting, aliases: [knives, axes] }

  - { name: Field Dressing, skill: medicine, aliases: [first aid] }
  - { name: Shaken Minds, skill: medicine, aliases: [psychiatry, shell shock] }
  - { name: Poisons, skill: medicine, aliases: [toxins, drugs] }
  - { name: Post-Mortems, skill: medicine, aliases: [autopsy, forensics] }

  - { name: Searching Rooms, skill: observation, aliases: [investigation, clues] }
  - { name: Spotting Ambushes, skill: observation, aliases: [alertness] }
  - { name: Eavesdropping, skill: observation, aliases: [listening] }
  - { name: Sensing the Uncanny, skill: observation, aliases: [sixth sense] }

  - { name: Bluffing, skill: persuasion, aliases: [lying, deception] }
  - { name: Pulling Rank, skill: persuasion, aliases: [authority, intimidation] }
  - { name: Bargaining, skill: persuasion, aliases: [bribery, haggling] }
  - { name: Reading People, skill: persuasion, aliases: [detect lies, empathy] }

  - { name: Facing Horrors, skill: resilience, aliases: [fear, sanity] }
  - { name: Forced Marches, skill: resilience, aliases: [stamina] }
  - { name: Keeping Silent, skill: resilience, aliases: [resist interrogation] }
  - { name: Resisting Magic, skill: resilience, aliases: [willpower] }

  - { name: Moving Silently, skill: stealth, aliases: [sneaking] }
  - { name: False Identities, skill: stealth, aliases: [disguise] }
  - { name: Shadowing, skill: stealth, aliases: [tailing] }
  - { name: Light Fingers, skill: stealth, aliases: [pickpocket, sleight of hand] }

  - { name: Following Tracks, skill: survival, aliases: [tracking, hunting] }
  - { name: Mountains and Snow, skill: survival, aliases: [arctic, skiing] }
  - { name: Finding the Way, skill: survival, aliases: [navigation] }
  - { name: Folk Charms, skill: survival, aliases: [hedge magic, folklore] }

  - { name: Raids, skill: tactics, aliases: [assault, commando] }
  - { name: Rallying Troops, skill: tactics, aliases: [leadership] }
  - { name: Enemy Routine, skill: tactics, aliases: [military procedure] }
  - { name: Escape Lines, skill: tactics, aliases: [extraction, safe houses] }

  - { name: Cars and Lorries, skill: vehicles, aliases: [driving, trucks] }
  - { name: Flying, skill: vehicles, aliases: [pilot, planes] }
  - { name: Small Boats, skill: vehicles, aliases: [sailing] }
  - { name: Armoured Vehicles, skill: vehicles, aliases: [tanks, armored vehicles] }
