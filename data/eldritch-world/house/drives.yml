drives:
  - name: Ancestry
    aliases: [family, bloodline, heritage, inheritance]
    text: Your family had dealings with something, and the account was never closed.
    experience: Earn Experience by uncovering your family's part in things, or paying for it.

  - name: Avarice
    aliases: [greed, money, treasure, profit]
    text: Where everyone else is too frightened to look, there must be a fortune lying about.
    experience: Earn Experience by running a risk for gain, or keeping what you should have left.

  - name: Knowledge
    aliases: [curiosity, truth, learning]
    text: You once saw a fact that did not fit, and you have not slept properly since.
    experience: Earn Experience by staying to understand something when it would be wiser to go.
