packages:
  - packages/*
  - apps/*
  # The starters install the packed package, as an app does.
  - '!apps/starter-*'
onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
