monsters:
  - name: Foundling
    secret: yes
    threat: 8
    terror: 8
    text: >-
      The infant of a hill, invisible, blood-warm and as heavy as a horse. Dust shows a great soft
      head, and more arms than it has yet learned to use. It climbs on to anyone who might carry it.

  - name: Quarryman
    secret: yes
    type: human
    threat: 3
    terror: 0
    text: >-
      He has a four-foot drill steel, arms like hawsers, and breath for about a minute's fighting.

moves:
  - name: Up
    secret: yes
    monster: Foundling
    trigger: When you roll a 6- near the Foundling, it may climb into your arms.
    roll: Strength
    bands:
      10+: You tip it gently on to the rock.
      7-9:
        text: You go down under it. Pick one.
        picks:
          - { text: "You drag yourself out, and take {take} damage.", take: 3 }
          - text: >-
              You hold it until it rolls off, and part of you is sorry. Lose {lose_sanity} Sanity.
            lose_sanity: 3
      6-: { text: It snuggles. Take its Threat as damage., take: threat }
