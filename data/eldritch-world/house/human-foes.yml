monsters:
  - name: Frightened Neighbour
    type: human
    aliases: [frightened neighbor, mob, townsfolk, villager]
    threat: 1
    terror: 0
    text: >-
      Has a lantern, a garden fork and a theory that it all began when you arrived. One is a
      nuisance, but each door that they pass adds another. They scatter if a person they respect
      tells them to go home.

  - name: Patrolman
    type: human
    aliases: [cop, police officer, constable, night watchman, guard]
    threat: 3
    terror: 0
    text: >-
      Wants an arrest and a quiet night, and reaches for the whistle before the nightstick. He is
      not hard to beat, but the whole force will hunt whoever does it.

  - name: Sleepwalker
    type: human
    aliases: [thrall, possessed, mind-controlled]
    threat: 2
    terror: 3
    text: >-
      Somebody you know, in nightclothes, with closed eyes and a carving knife. They feel no pain
      and have done nothing wrong. Cold water wakes them, if you can get close enough.

  - name: Cultist
    type: human
    aliases: [acolyte, worshipper, fanatic, zealot]
    threat: 3
    terror: 2
    text: >-
      A dentist or a bank clerk on the other six nights of the week. Cultists would rather take you
      alive, and they lose their courage when called by their own names.

  - name: Hired Gun
    type: human
    aliases: [hitman, assassin, enforcer, gunman, mobster]
    threat: 5
    terror: 1
    text: >-
      Came in on the noon train and has a ticket for the midnight one. Gives one polite warning,
      picks the ground with care, and has not been told what the client is.

  - name: Cult Leader
    type: human
    aliases: [high priest, sorcerer, wizard, mastermind]
    threat: 4
    terror: 3
    text: >-
      Calm, gracious and no longer blinking as often as people do. Knows what each of you wants, and
      offers it before resorting to the knife. There is always a follower willing to stand in the way.
