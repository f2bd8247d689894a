name: lifelint
description: Finds object-lifecycle bugs in Unreal Engine C++, with no engine and no build, and annotates them.
inputs:
  path:
    description: The project's folder.
    default: .
  since:
    description: Report only what was added since this revision, which the checkout must have fetched.
    default: ''
  checks:
    description: Globs of checks to turn on and off.
    default: ''
  sarif:
    description: A file to write SARIF to, as well.
    default: ''
runs:
  using: composite
  steps:
    - shell: bash
      # Inputs travel in the environment, so that the shell never reads them as code.
      env:
        LIFELINT_PATH: ${{ inputs.path }}
        LIFELINT_SINCE: ${{ inputs.since }}
        LIFELINT_CHECKS: ${{ inputs.checks }}
        LIFELINT_SARIF: ${{ inputs.sarif }}
      run: '"$GITHUB_ACTION_PATH/tools/integrations/github-action"'
