format: 1
title: Quiet
no-preroll: Nothing here is left to chance.
materials:
  diary: {sheet: Diary, blocks: [field: Yesterday]}
