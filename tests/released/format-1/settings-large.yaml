format: 1
paper: a4
ink: light
large-print: true
reverse-backs: true
sides: 2
