# Dash rules on a map. Nobody can gain on the smuggler in the streets, so somebody has to try the barges,
# and somebody has to stay behind her and keep her in sight.

title: The smuggler of Eel Harbour
summary: She goes round by the bridge. Who dares cross the barges?
notes: >-
  Marl has the customs seal, and the Kittiwake sails the moment she is aboard. She owes the bargemen money,
  so she keeps to the streets.

game: fifth
rules: dash
terrain: city streets
sight: 3d6x2  # the streets are broad, and the river is open
map:
  image: harbour.jpg
  across: 280 ft
  fog: no  # the party knows the town
  path: [[2.1, 86.9], [25.7, 86.9], [25.7, 57.1], [40, 57.1], [40, 18.3], [79.3, 18.3], [79.3, 57.1], [90, 57.1], [90, 95]]
ways:
  - name: Through the bathhouse  # it has no path, so it is a dotted line
    from: 90 ft
    to: 160 ft
    length: 50 ft
    terrain: city alleys
    known: yes
    obstacles:
      - {at: 115 ft, name: Wet tiles, check: Acrobatics 13, failure: {lose: 40 ft}, known: yes}
  - name: Across the barges
    from: 190 ft
    to: 370 ft
    length: 110 ft
    known: yes
    path: [[40.5, 38.9], [78.8, 38.9]]
    obstacles:
      - {at: 230 ft, name: Crates, check: Athletics 13 or Acrobatics 13, failure: {lose: 30 ft}, known: yes}
      - {at: 260 ft, name: Fishing nets, check: Acrobatics 13, failure: {lose: 30 ft}, known: yes}
goal: {at: 490 ft, name: The Kittiwake, known: yes}

figures:
  - name: Marl
    side: fleeing
    icon: bandit
    at: 70 ft
    takes: Main route
    speed: 30 ft
    dexterity: +3
    constitution: +3
    skills: {acrobatics: +5, athletics: +3, stealth: +4}

  - name: Fen
    side: pursuing
    icon: rogue
    at: 15 ft
    takes: [Across the barges, Main route]
    speed: 30 ft
    dexterity: +3
    constitution: +2
    skills: {acrobatics: +5, perception: +3}

  - name: Dagna
    side: pursuing
    icon: dwarf
    at: 25 ft
    takes: Main route
    speed: 30 ft
    strength: +3
    constitution: +3
    skills: {athletics: +5, perception: +2}

  - name: Isk
    side: pursuing
    icon: ranger
    at: 5 ft
    takes: [Across the barges, Main route]
    speed: 30 ft
    dexterity: +2
    constitution: +2
    skills: {athletics: +3, acrobatics: +4, perception: +5}
