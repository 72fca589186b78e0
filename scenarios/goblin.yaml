# Track rules with fifth-edition numbers. On open land nobody is lost from sight: it is all legs, lungs and grabs.

title: The goblin with the horn
summary: Run down the scout before he reaches the beacon.
notes: If Snikkit lights the beacon, the whole warband is awake when the party arrives.

game: fifth
terrain: fields
zones:
  - {from: 55, terrain: plains, known: yes}
obstacles:
  - {at: 28, name: Hedgerow, known: yes, check: Athletics 10 or Acrobatics 12}
  - {at: 52, name: Mill stream, known: yes, check: Athletics 10 or Acrobatics 13, failure: {lose: 50 ft}}
goal: {at: 100, name: The beacon, known: yes}
save_dc: 13  # for the Constitution and Dexterity saves
contact: grab

figures:
  - name: Snikkit
    side: fleeing
    icon: goblin
    at: 12
    speed: 30 ft
    body_save: +2
    speed_save: +5
    skills: {acrobatics: +4}

  - name: Hild
    side: pursuing
    icon: fighter
    at: 1
    speed: 30 ft
    body_save: +5
    speed_save: +1
    skills: {athletics: +6}

  - name: Sefa
    side: pursuing
    icon: elf
    speed: 30 ft
    body_save: +1
    speed_save: +5
    skills: {acrobatics: +6, athletics: +2}
