# A mounted chase under increment rules: each rider has a mount, and Ride as its stunt.

title: The traitor's courier
summary: Ride down a sealed letter before it crosses the border.
notes: The letter is blank. The real message is branded under the mare's saddle.
  Wat has a bow. A shot costs him ground, but a wounded mare is a slow one.

game: d20
rules: increments
terrain: low hills
clock: {rounds: 9, name: The border stones}

figures:
  - name: Captain Voss
    side: fleeing
    icon: bandit
    speed: 30 ft  # on foot
    # A Horse has the Run feat, which gives +2 to a figure's own rolls to gain, and -2 to its opponent's.
    mount: {name: Grey mare, like: Horse}
    strength: +1
    initiative: +2
    skills: {ride: +5, jump: +5, endurance: +4, notice: +2}
    stunt: ride

  - name: Dame Aveline
    side: pursuing
    icon: fighter
    range: medium
    speed: 20 ft
    mount: {name: Charger, like: Horse, run: no, strength: +4}
    strength: +3
    initiative: +1
    skills: {ride: +13, jump: +5, endurance: +5}
    stunt: ride

  - name: Squire Wat
    side: pursuing
    icon: ranger
    range: medium
    speed: 30 ft
    mount: {name: Cob, like: Horse, run: no, speed: 50 ft, strength: +2}
    strength: +1
    initiative: +3
    skills: {ride: +10, jump: +3, notice: +4}
    stunt: ride
