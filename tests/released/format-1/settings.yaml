format: 1
paper: letter
flip: short-edge
back-right: 0.5mm
back-down: 1mm
