rules:
  dice: { count: 2, sides: 6 }
  bands: { strong: 10, mixed: 7 }
  play: { min_players: 3, max_players: 6, tokens: 20, usual_acts: 3 }
