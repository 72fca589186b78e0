# Dash rules of 2014, with the players fleeing. Whoever runs out of free Dashes first must choose.

title: The black dogs of Harrow Moor
summary: Run for the chapel. The dwarf is slow, and the wizard soon winded.
notes: >-
  The dogs will not follow onto holy ground. Dunna has the shortest legs and Pell the least breath: somebody
  may have to drop the rations, cast a spell or carry a friend.

game: fifth
rules: dash
edition: 2014
players: fleeing
terrain: low hills
obstacles:
  - {at: 260 ft, name: Stone wall, check: Athletics 11 or Acrobatics 13, failure: {lose: 15 ft}, known: yes}
goal: {at: 500 ft, name: The chapel, known: yes}

figures:
  - name: Asha
    side: fleeing
    icon: ranger
    at: 90 ft
    speed: 30 ft
    strength: +1
    dexterity: +3
    constitution: +1
    skills: {athletics: +3, perception: +4, stealth: +5}

  - name: Dunna
    side: fleeing
    icon: dwarf
    at: 135 ft
    speed: 25 ft
    strength: +3
    constitution: +3
    skills: {athletics: +5}

  - name: Pell
    side: fleeing
    icon: wizard
    at: 100 ft
    speed: 30 ft
    strength: -1
    dexterity: +2

  - name: Black dog
    side: pursuing
    icon: hound
    mind: beast
    count: 3
    pack: yes  # one token, and one roll for them all
    speed: 40 ft
    strength: +2
    dexterity: +2
    constitution: +2
    skills: {perception: +5, survival: +4}  # in 2014, a tracker in the lead makes Stealth harder
