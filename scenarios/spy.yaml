# Dash rules of 2024, with the players in pursuit. The quay is open, but in the market the spy can vanish.

title: The harbourmaster's spy
summary: Down the quay and into the market, with the plans up her sleeve.
notes: >-
  Sable has the plans of the harbour chain. Wren can match her Dash for Dash, and will then be the first to
  tire. Ilm cannot gain on her, unless he gives up a Dash to cast.

game: fifth
rules: dash
terrain: city streets
sight: 3d6x2  # the quay is long and straight
zones:
  - {from: 200 ft, terrain: busy streets}
  - {from: 380 ft, terrain: market}
obstacles:
  - {at: 170 ft, name: Barrels, check: Athletics 12 or Acrobatics 12, failure: {lose: 15 ft}}
  - {at: 330 ft, name: Crowd, check: Athletics 12 or Intimidation 10, failure: {lose: 20 ft}}
goal: {at: 600 ft, name: The envoy's gate}

figures:
  - name: Sable
    side: fleeing
    icon: cutpurse
    at: 90 ft
    speed: 30 ft
    dexterity: +3
    constitution: +1
    cunning: yes  # a second Dash, as a bonus action
    skills: {acrobatics: +5, stealth: +4, deception: +5, perception: +4}

  - name: Wren
    side: pursuing
    icon: rogue
    speed: 30 ft
    dexterity: +4
    constitution: +1
    cunning: yes
    skills: {acrobatics: +6, athletics: +2, perception: +3, stealth: +8}

  - name: Korga
    side: pursuing
    icon: fighter
    speed: 40 ft
    strength: +4
    dexterity: +1
    constitution: +3
    con_save: +6
    skills: {athletics: +7, intimidation: +3}

  - name: Ilm
    side: pursuing
    icon: wizard
    speed: 30 ft
    dexterity: +2
    constitution: +1
    wisdom: +2
    skills: {perception: +5}
