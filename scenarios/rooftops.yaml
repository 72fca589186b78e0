# Increment rules, with the players in pursuit. In tight terrain cards come often and stunts get +4.

title: The masked poisoner
summary: Out of the ballroom window and away across the old town.
notes: Under the mask is the duke's own physician.

game: d20
rules: increments
terrain: rooftops
contact: grab
clock: {rounds: 10, name: The Masque drops into a waiting boat}

figures:
  - name: The Masque
    side: fleeing
    icon: bandit
    speed: 30 ft
    strength: +1
    initiative: +4
    skills: {tumble: +4, jump: +4, balance: +4, climb: +3, bluff: +5, hide: +4, notice: +3}
    stunt: tumble  # on Auto it uses this skill in place of Strength

  - name: Tuck
    side: pursuing
    icon: rogue
    range: medium
    speed: 30 ft
    initiative: +3
    skills: {tumble: +7, balance: +5, climb: +4, bluff: +4, notice: +5}
    stunt: tumble

  - name: Hild
    side: pursuing
    icon: fighter
    range: medium
    speed: 30 ft
    strength: +4
    initiative: +1
    skills: {climb: +5, jump: +5, endurance: +4, notice: +1}
    stunt: jump
