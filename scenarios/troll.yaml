# Increment rules, with the party fleeing. Each pursuer is after whoever is last.

title: The toll at Gallows Pass
summary: You did not pay the troll. Now it is downhill all the way.
notes: Grandmother Grist only wants her sixpence. She will not say so until she has caught somebody.
  Drop Gold, and she may stop to count it. Trolls cannot abide the sun.

game: d20
rules: increments
players: fleeing
terrain: mountains
clock: {rounds: 10, name: The sun comes up}

figures:
  - name: Hild
    side: fleeing
    icon: fighter
    speed: 30 ft
    strength: +3
    initiative: +1
    skills: {climb: +5, jump: +5, endurance: +4}
    stunt: climb

  - name: Sefa
    side: fleeing
    icon: elf
    speed: 30 ft
    initiative: +3
    skills: {balance: +5, hide: +5, notice: +6}
    stunt: balance

  - name: Tuck
    side: fleeing
    icon: rogue
    speed: 30 ft
    initiative: +3
    skills: {tumble: +4, hide: +7, bluff: +4, notice: +5}
    stunt: tumble

  - name: Grandmother Grist
    side: pursuing
    icon: troll
    range: medium
    speed: 30 ft
    strength: +11
    skills: {notice: +3, climb: +6, endurance: +8}

  - name: Little Grist
    side: pursuing
    icon: ogre
    range: long
    speed: 30 ft
    strength: +9
    skills: {climb: +4, endurance: +5}
