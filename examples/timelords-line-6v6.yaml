# Two lines of six, on open ground.
title: Line battle
rules: timelords
turn: 10 seconds
field: { width: 400 m, height: 100 m }
sides:
  - name: North
    units:
      - name: North 1
        at: [75, 30]
        move: 4 m/s
        leader: { militaryScience: 14 }
        troops:
          - {
              count: 50,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: North 2
        at: [125, 30]
        move: 4 m/s
        leader: { militaryScience: 15 }
        troops:
          - {
              count: 60,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: North 3
        at: [175, 30]
        move: 4 m/s
        leader: { militaryScience: 16 }
        troops:
          - {
              count: 70,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: North 4
        at: [225, 30]
        move: 4 m/s
        leader: { militaryScience: 14 }
        troops:
          - {
              count: 50,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: North 5
        at: [275, 30]
        move: 4 m/s
        leader: { militaryScience: 15 }
        troops:
          - {
              count: 60,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: North 6
        at: [325, 30]
        move: 4 m/s
        leader: { militaryScience: 16 }
        troops:
          - {
              count: 70,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
  - name: South
    units:
      - name: South 1
        at: [75, 70]
        move: 4 m/s
        leader: { militaryScience: 15 }
        troops:
          - {
              count: 70,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: South 2
        at: [125, 70]
        move: 4 m/s
        leader: { militaryScience: 16 }
        troops:
          - {
              count: 50,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: South 3
        at: [175, 70]
        move: 4 m/s
        leader: { militaryScience: 14 }
        troops:
          - {
              count: 60,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: South 4
        at: [225, 70]
        move: 4 m/s
        leader: { militaryScience: 15 }
        troops:
          - {
              count: 70,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: South 5
        at: [275, 70]
        move: 4 m/s
        leader: { militaryScience: 16 }
        troops:
          - {
              count: 50,
              speed: 11,
              skill: 11,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
      - name: South 6
        at: [325, 70]
        move: 4 m/s
        leader: { militaryScience: 14 }
        troops:
          - {
              count: 60,
              speed: 11,
              skill: 12,
              armor: 9,
              weapon: { name: Musket, dv: 14I, range: 60 m, phasesPerAttack: 10 },
            }
