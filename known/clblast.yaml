version: 1
known:
  - {reason: nrm2 adds the squares without scaling, routine: nrm2, where: {x: huge}}
