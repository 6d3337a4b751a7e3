name: Auto Flow View
description: Checks the flows of TestNG and JUnit tests, and writes the last run by root cause into the job summary.
branding: {icon: git-merge, color: blue}

inputs:
  check:
    description: Whether to run `check`, which annotates the code and fails the step if it finds an error.
    default: "true"
  results:
    description: Whether to write the results of the tests into the job summary.
    default: "true"
  fail-on:
    description: The severity from which `check` fails the step, `error` or `warning`.
  since:
    description: Makes `check` report only what is new since this git revision.
  reports:
    description: The reports to read in place of the usual ones, one glob on each line.
  build-arguments:
    description: The arguments of Maven or Gradle that choose the tests, such as `-Pnightly`, separated by spaces.
  working-directory:
    description: The folder of the project.
    default: .
  token:
    description: The token with which the program is downloaded from this action's release.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      # The inputs go through the environment, so that none can become part of a command.
      env:
        AFV_CHECK: ${{ inputs.check }}
        AFV_RESULTS: ${{ inputs.results }}
        AFV_FAIL_ON: ${{ inputs.fail-on }}
        AFV_SINCE: ${{ inputs.since }}
        AFV_REPORTS: ${{ inputs.reports }}
        AFV_BUILD_ARGUMENTS: ${{ inputs.build-arguments }}
        AFV_REPOSITORY: ${{ github.action_repository }}
        GH_TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/scripts/github-action"
