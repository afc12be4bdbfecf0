name: watch

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
    inputs:
      version:
        description: The version of yamaa. Leave it empty for the newest release.

# The job runs yamaa's own code, so it gets no write token, no secret and no cache step.
permissions:
  contents: read

jobs:
  watch:
    runs-on: ubuntu-latest
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install nox
      - run: nox -s watch -- ${VERSION:+"$VERSION"}
        env:
          VERSION: ${{ inputs.version }}

      # GitHub drops a summary of more than 1 MiB.
      - if: ${{ !cancelled() }}
        run: head -c 1000000 reports/latest/watch/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: watch
          path: reports/latest/watch/
          if-no-files-found: error
