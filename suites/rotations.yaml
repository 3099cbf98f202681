# The construction of rotations, judged by what the rotation must do.
version: 1
defaults:
  labels: [quick]
  pointer_mode: [host, device]

cases:
  - name: random
    routine: rotg
    data_seed: 1..20
  - name: zeros-and-ties
    routine: rotg
    a: &edges [0, 3, -3, 4, 1-2i]
    b: *edges
  - name: range
    routine: rotg
    a: &range [uniform, large, huge, small, tiny]
    b: *range
  # On both sides of each value at which a safe method starts to scale: the smallest normal number,
  # its reciprocal, their roots, and the root of a half and a quarter of the latter.
  - name: single-thresholds
    routine: rotg
    type: [s, c]
    pointer_mode: host
    a: &single [0, 1, -1i, 1e-42, -1.1e-38, 1.2e-38+1.2e-38i, 1e-19-1e-19i, -1.1e-19, 1.1e-19i, 4.6e18+4.6e18i,
                -4.7e18, 6.5e18-6.5e18i, 6.6e18, 9.3e18+1i, -1.9e19, 8.4e37, 8.6e37-8.6e37i]
    b: *single
  - name: double-thresholds
    routine: rotg
    type: [d, z]
    pointer_mode: host
    a: &double [0, 1, -1i, 1e-315, -2.2e-308, 2.3e-308+2.3e-308i, 1.4e-154-1.4e-154i, -1.5e-154, 1.5e-154i,
                3.3e153+3.3e153i, -3.4e153, 4.7e153-4.7e153i, 4.8e153, 6.8e153+1i, -1.4e154, 4.4e307, 4.5e307-4.5e307i]
    b: *double
  - name: known-answer
    routine: rotg
    type: [s, d]
    a: 3
    b: -4
    expect: {a: -5, b: -1.6666666666666667, c: -0.6, s: 0.8}

  - name: moderate
    routine: rotmg
    d1: [0.3, 2]
    d2: [0.7, 5]
    x1: &coordinates [0, 0.9, -8]
    y1: *coordinates
  - name: rescaled                                # weights outside 2^-24 to 2^24
    routine: rotmg
    d1: &weights [1.6e9, 8e8, 3e17, 1, 4e-10, 2e-18]
    d2: *weights
    each: [{x1: 8, y1: 7}, {x1: 0.01, y1: -30}]
  - name: thresholds                              # at 2^-24 and 2^24, a little to each side, and zero
    routine: rotmg
    pointer_mode: host
    d1: &limits [0, 5.9e-8, 5.9604644775390625e-8, 1.2e-7, 1, 16777215, 16777216, 33554432]
    d2: *limits
    each: [{x1: 1, y1: [1, -1, 0, 1e-4]}, {x1: [0, -1e-4], y1: 1}, {x1: 0, y1: 0}]
  # Within a few roundings of d1 x1^2 = |d2| y1^2, where the method changes. With a negative weight
  # the divisor is then about zero; no result is demanded, but the call must return.
  - name: single-ties
    routine: rotmg
    type: s
    pointer_mode: host
    d1: 1
    d2: [9, 8.999999, 9.000001, -9, -8.999999, -8.999998, -9.000001, -9.000002]
    each: &ties [{x1: 0.3, y1: 0.1}, {x1: 0.9, y1: 0.3}, {x1: 2.1, y1: 0.7}, {x1: 3.3, y1: 1.1}, {x1: 3.9, y1: 1.3}, {x1: 5.1, y1: 1.7},
                 {x1: 5.7, y1: 1.9}, {x1: 6.9, y1: 2.3}, {x1: 8.7, y1: 2.9}, {x1: 9.3, y1: 3.1}, {x1: 11.1, y1: 3.7}, {x1: 12.3, y1: 4.1}]
  - name: double-ties
    routine: rotmg
    type: d
    pointer_mode: host
    d1: 1
    d2: [9, 8.999999999999998, 9.000000000000002, -9, -8.999999999999998, -8.999999999999996,
         -9.000000000000002, -9.000000000000004]
    each: *ties
