# For https://pre-commit.com. It calls the program on the PATH; docs/check.md shows how to use it.
- id: autoflowview-check
  name: autoflowview check
  description: Finds what would make TestNG refuse a run or leave tests out, without a build.
  entry: autoflowview check
  language: system
  # A change to one file can break another, and so can a deletion, which no pattern of files would see.
  pass_filenames: false
  always_run: true
