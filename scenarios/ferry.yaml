# Dash rules, with a choice of ways. Those who only follow Corvin do not gain on him, and if they all take the
# roofs he is out of everybody's sight. Some must stay on his tail while the others cut him off.

title: The road to the ferry
summary: Follow him round the bend, or cut him off over the roofs?
notes: >-
  Corvin has the guild's seal, and a boat waits at the ferry stairs. The street swings wide round the dye works,
  and the roofs go straight over them. Let the players see that they can split up.

game: fifth
rules: dash
terrain: city streets
sight: 3d6
ways:
  - name: Over the roofs
    from: 60 ft
    to: 300 ft
    length: 190 ft
    terrain: rooftops
    known: yes
    obstacles:
      - {at: 65 ft, name: Drainpipe, known: yes, check: Athletics 10, failure: {lose: 15 ft}}
      - {at: 150 ft, name: Gap between roofs, known: yes, check: Athletics 12 or Acrobatics 12, failure: {lose: 20 ft}}
goal: {at: 480 ft, name: The ferry stairs}

figures:
  - name: Corvin
    side: fleeing
    icon: cutpurse
    at: 70 ft
    speed: 30 ft
    dexterity: +3
    constitution: +2
    skills: {acrobatics: +5, athletics: +3, stealth: +6}

  - name: Tamsin
    side: pursuing
    icon: rogue
    at: 10 ft
    speed: 30 ft
    dexterity: +3
    constitution: +1
    skills: {acrobatics: +5, athletics: +3, perception: +3}
    takes: Over the roofs  # on Auto. Her player is still asked

  - name: Hadrik
    side: pursuing
    icon: fighter
    at: 10 ft
    speed: 30 ft
    strength: +3
    constitution: +2
    skills: {athletics: +5}
    takes: Over the roofs

  - name: Sister Maren
    side: pursuing
    icon: cleric
    at: 10 ft
    speed: 30 ft
    constitution: +1
    skills: {perception: +3}
    takes: Main route

  - name: Oswin
    side: pursuing
    icon: wizard
    at: 10 ft
    speed: 30 ft
    dexterity: +1
    constitution: +1
    skills: {perception: +1, survival: +3}
    takes: Main route
