# The ready-made obstacles: what `like` names in a scenario. A figure can drop those that are `portable`.
# Their keys are an obstacle's own. Saves name no DC, so that they suit any game's sheets.

- name: Rations
  portable: yes
  chance: 3-in-6
  failure: {held: 2}
  hinders: pursuing
  tempts: [beast, unknown]  # a figure whose sheet gives no mind may well be a wolf
  text: Bread, cheese and a whole sausage lie scattered across the way.
- name: Gold
  portable: yes
  chance: 3-in-6
  failure: {held: 2}
  hinders: pursuing
  tempts: thinking
  text: Coins are still rolling in every direction.
- name: Spiked door
  portable: yes
  check: Strength 15
  failure: {stop: yes}
  hinders_fliers: yes
  breaks: yes
  text: The door is shut, and something is jammed under it.
- name: Burning oil
  portable: yes
  check: Speed save
  failure: {stop: yes, fatigue: 1}
  text: A sheet of flame spreads from side to side.
- name: Caltrops
  portable: yes
  check: Speed save
  failure: {lose: 60 ft, fatigue: 1}
- name: Web
  check: Strength 13
  failure: {held: 2}
  hinders_fliers: yes
  text: Grey strands as thick as rope fill the way.
- name: Overturned cart
  check: Athletics 12 or Acrobatics 12
  failure: {lose: 40 ft}
- name: Ball bearings
  portable: yes
  check: Speed save
  failure: {lose: 40 ft}
- name: Grease
  portable: yes
  check: Speed save
  failure: {held: 1}
- name: Tripwire
  portable: yes
  check: Perception 13
  failure: {lose: 60 ft}
  breaks: yes
- name: Smoke
  portable: yes
  check: Body save
  failure: {lose: 30 ft, fatigue: 1}
  hinders_fliers: yes
- name: Locked gate
  check: Strength 18 or Climb 13
  failure: {stop: yes}
- name: Gap between roofs
  check: Athletics 13 or Acrobatics 15
  failure: {stop: yes}
  text: The roof ends. The next begins a long stride away, with the street far below.
- name: High wall
  check: Climb 13
  failure: {stop: yes}
- name: Crowd
  check: Athletics 12 or Intimidation 10
  failure: {lose: 30 ft}
- name: Ice
  check: Balance 12
  failure: {lose: 40 ft}
