# A mounted chase under increment rules: give each figure its mount's speed, and Ride as its stunt.

title: The traitor's courier
summary: Ride down a sealed letter before it crosses the border.
notes: The letter is blank. The real message is branded under the mare's saddle.
  Wat has a bow. A shot costs him ground, but a wounded mare is a slow one.

rules: increments
terrain: low hills
clock: {rounds: 9, name: The border stones}

figures:
  - name: Captain Voss
    side: fleeing
    icon: rider
    speed: 60 ft
    run: yes  # the Run feat: +2 to its own rolls to gain, and -2 to its opponent's
    strength: +3
    initiative: +2
    skills: {ride: +5, jump: +5, endurance: +4, notice: +2}
    stunt: ride

  - name: Dame Aveline
    side: pursuing
    icon: horse
    range: medium
    speed: 60 ft
    strength: +4
    initiative: +1
    skills: {ride: +13, jump: +5, endurance: +5}
    stunt: ride

  - name: Squire Wat
    side: pursuing
    icon: horse
    range: medium
    speed: 50 ft
    strength: +2
    initiative: +3
    skills: {ride: +10, jump: +3, notice: +4}
    stunt: ride
