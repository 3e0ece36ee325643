# A river, an ambush and three characters.
title: Holding the ford
rules: timelords
turn: 2 minutes
field: { width: 600 m, height: 400 m }
terrain:
  - { kind: custom, name: River, move: 0, defense: 1, area: [[295, 0], [305, 0], [305, 180], [295, 180]] }
  - { kind: ford, area: [[295, 180], [305, 180], [305, 220], [295, 220]] }
  - { kind: custom, name: River, move: 0, defense: 1, area: [[295, 220], [305, 220], [305, 400], [295, 400]] }
  - { kind: swamp, area: [[220, 260], [295, 240], [295, 400], [200, 400]] }
  - { kind: road, path: [[0, 200], [295, 200]], width: 8 m }
  - { kind: road, path: [[305, 200], [600, 200]], width: 8 m }
  - { kind: heavy-forest, area: [[340, 20], [470, 30], [460, 130], [345, 120]] }
  - { kind: gentle-slope, downhill: 270, area: [[350, 230], [520, 230], [520, 380], [350, 380]] }
  - { kind: fortified, area: [[325, 160], [355, 160], [355, 190], [325, 190]] }
sides:
  - name: Villagers
    units:
      - name: Levy
        at: [318, 200]
        regular: false
        doctrine: defend
        leader: { name: Captain Maren, militaryScience: 13 }
        troops:
          - { name: Spearmen, count: 80, speed: 10, skill: 9, armor: 3, weapon: { name: Spear, dv: 8I, length: 2 m } }
          - {
              name: Veterans,
              count: 20,
              speed: 11,
              skill: 13,
              armor: 7,
              weapon: { name: Halberd, dv: 12I, length: 2 m },
            }
        characters:
          - { name: Sir Aldous, armor: 12, skill: 16, participation: 4 }
          - { name: Brother Wen, armor: 1, skill: 6, participation: 1 }
      - name: Crossbows
        at: [340, 175]
        doctrine: defend
        leader: { name: Ilse, militaryScience: 12 }
        troops:
          - {
              count: 40,
              speed: 10,
              skill: 12,
              armor: 4,
              weapon: { name: Crossbow, dv: 14I, range: 50 m, phasesPerAttack: 8 },
            }
        characters:
          - { name: Ilse, armor: 5, skill: 17, participation: 2 }
      - name: Foresters
        at: [400, 80]
        hidden: true
        move: 2 m/s
        leader: { militaryScience: 14 }
        troops:
          - {
              count: 30,
              speed: 13,
              skill: 14,
              armor: 2,
              weapon: { name: Bow, dv: 9I, range: 40 m, phasesPerAttack: 4 },
            }
  - name: Raiders
    quarter: false
    units:
      - name: Reavers
        at: [120, 200]
        move: 2 m/s
        leader: { name: Skarn, militaryScience: 15 }
        troops:
          - { count: 120, speed: 12, skill: 11, armor: 8, weapon: { name: Axe, dv: 12I, length: 1 m } }
      - name: Outriders
        kind: cavalry
        at: [170, 200]
        move: 6 m/s
        spread: 3 m
        leader: { militaryScience: 13 }
        troops:
          - { count: 40, speed: 14, skill: 12, armor: 6, weapon: { name: Lance, dv: 16I, length: 3 m } }
      - name: Slingers
        at: [80, 200]
        move: 2 m/s
        leader: { militaryScience: 12 }
        troops:
          - {
              count: 60,
              speed: 12,
              skill: 11,
              armor: 2,
              weapon: { name: Sling, dv: 7II, range: 30 m, phasesPerAttack: 3 },
            }
