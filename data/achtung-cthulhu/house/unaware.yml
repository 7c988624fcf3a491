terms:
  - name: Unaware Trooper
    aliases: [takedown, silent kill, stealth kill, take out a sentry]
    text: >-
      A [[Trooper]] who has not noticed you. Creep up from within [[Close]] range as a major action,
      with Agility + Stealth at difficulty 2. If you pass, he is defeated without a sound, and you
      roll no stress. If you fail, he sees you, and you are in his [[Reach]].
