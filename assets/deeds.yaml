# The ready-made deeds: what Shoot, Cast and Other offer. The first of each kind is the one that opens.
# They are starting points that suit most games. The table rolls to hit and to save, and the GM picks
# only the targets on whom it worked.

- {kind: shot, name: Miss}
- {kind: shot, name: Drops it, out: yes}
- {kind: shot, name: Wounded, pace: slower, rounds: 3}
- {kind: shot, name: Pinned, held: 1}
- {kind: shot, name: Shaken, edge: disadvantage, rounds: 1}
- {kind: shot, name: Flinches, gain: -2}

- {kind: spell, name: Sleep, out: yes, targets: 4}
- {kind: spell, name: Haste, pace: faster, rounds: 3, helps: yes}
- {kind: spell, name: Slow, pace: slower, rounds: 3, targets: 4}
- {kind: spell, name: Web, held: 2, targets: 3}
- {kind: spell, name: Hold, held: 4}
- {kind: spell, name: Fly, flies: yes, rounds: 10, helps: yes}
- {kind: spell, name: Bless, bonus: 2, rounds: 10, helps: yes, targets: 3}
- {kind: spell, name: Blink, gain: 3, helps: yes}

- {kind: other, name: Feint, edge: disadvantage, rounds: 1}
- {kind: other, name: Shove, gain: -1}
- {kind: other, name: Net, held: 2}
- {kind: other, name: Blade, out: yes}
- {kind: other, name: Shortcut, gain: 2, helps: yes}
- {kind: other, name: Help, edge: advantage, rounds: 1, helps: yes}
