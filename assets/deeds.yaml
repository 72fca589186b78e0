# The ready-made deeds: what Shoot, Cast and Other offer. The first of each kind is the one that opens.
# They are starting points that suit most games. The table rolls to hit and to save, and the GM picks
# only the targets on whom it worked.

- {kind: shot, name: Miss}
- {kind: shot, name: Drops it, effect: {out: yes}}
- {kind: shot, name: Wounded, effect: {condition: slower for 3 rounds}}
- {kind: shot, name: Pinned, effect: {held: 1}}
- {kind: shot, name: Shaken, effect: {condition: disadvantage for 1 round}}
- {kind: shot, name: Flinches, effect: {gain: -2}}

- {kind: spell, name: Sleep, effect: {out: yes}, targets: 4}
- {kind: spell, name: Haste, effect: {condition: faster for 3 rounds}, helps: yes}
- {kind: spell, name: Slow, effect: {condition: slower for 3 rounds}, targets: 4}
- {kind: spell, name: Web, effect: {held: 2}, targets: 3}
- {kind: spell, name: Hold, effect: {held: 4}}
- {kind: spell, name: Fly, effect: {condition: flies for 10 rounds}, helps: yes}
- {kind: spell, name: Bless, effect: {condition: +2 for 10 rounds}, helps: yes, targets: 3}
- {kind: spell, name: Blink, effect: {gain: 3}, helps: yes}

- {kind: other, name: Feint, effect: {condition: disadvantage for 1 round}}
- {kind: other, name: Shove, effect: {gain: -1}}
- {kind: other, name: Net, effect: {held: 2}}
- {kind: other, name: Blade, effect: {out: yes}}
- {kind: other, name: Shortcut, effect: {gain: 2}, helps: yes}
- {kind: other, name: Help, effect: {condition: advantage for 1 round}, helps: yes}
