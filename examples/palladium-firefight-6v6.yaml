# Six against six, in range on open ground.
title: Firefight
rules: palladium
field: { width: 600 m, height: 400 m }
sides:
  - name: North
    units:
      - name: North 1
        at: [100, 100]
        troops:
          - {
              count: 20,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 0,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: North 2
        at: [180, 100]
        troops:
          - {
              count: 25,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 1,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: North 3
        at: [260, 100]
        troops:
          - {
              count: 30,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 2,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: North 4
        at: [340, 100]
        troops:
          - {
              count: 20,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 0,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: North 5
        at: [420, 100]
        troops:
          - {
              count: 25,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 1,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: North 6
        at: [500, 100]
        troops:
          - {
              count: 30,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 2,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
  - name: South
    units:
      - name: South 1
        at: [100, 300]
        troops:
          - {
              count: 25,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 0,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: South 2
        at: [180, 300]
        troops:
          - {
              count: 20,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 1,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: South 3
        at: [260, 300]
        troops:
          - {
              count: 30,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 2,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: South 4
        at: [340, 300]
        troops:
          - {
              count: 30,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 0,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: South 5
        at: [420, 300]
        troops:
          - {
              count: 25,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 1,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
      - name: South 6
        at: [500, 300]
        troops:
          - {
              count: 20,
              height: 6 ft,
              speed: 14,
              attacks: 4,
              initiative: 2,
              mdc: 70,
              weapons: [{ name: Rifle, damage: 4D6 M.D., range: 2000 ft }],
            }
