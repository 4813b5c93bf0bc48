# To use this for your own runtime, change `backends` and the step `Install`, and let GitHub Actions
# be the source of the repository's Pages. docs/nightly.md explains the rest.
name: nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions: {}

# Each night builds on the history that the one before left.
concurrency:
  group: nightly-${{ github.ref }}

defaults:
  run:
    shell: bash

# Values reach commands through the environment alone, so that none can become code.
env:
  LEVEL: nightly
  FUZZ_SECONDS: 1200
  NIGHTS_KEPT: 30
  NIGHT: ${{ github.run_id }}
  ORT_DISABLE_TELEMETRY: 1

jobs:
  sweep:
    name: ${{ matrix.backend.name }} ${{ matrix.shard }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        backend: &backends
          - {name: cpu, options: --backend=cpu}
          - {name: openvino, options: --backend=openvino}
          - {name: xla, options: --backend=xla}
          - {name: litert, options: --backend=litert}
        shard: [1/3, 2/3, 3/3]
    steps:
      - &checkout
        uses: actions/checkout@v6
        with:
          persist-credentials: false
      - &python
        uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
          cache: pip
      - &install
        name: Install
        run: pip install --quiet --constraint requirements.txt ".[all]"
      - name: Run the shard
        timeout-minutes: 180 # on the step, so that what was judged is still uploaded
        env:
          NAME: ${{ matrix.backend.name }}
          OPTIONS: ${{ matrix.backend.options }}
          SHARD: ${{ matrix.shard }}
        run: |
          read -ra options <<< "$OPTIONS"
          pytest "${options[@]}" -n auto -q --tb=no -rN \
            --level="$LEVEL" --shard="$SHARD" --results="parts/sweep/$NAME"
      - &upload
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: part-${{ github.job }}-${{ strategy.job-index }}
          path: parts
          overwrite: true
          retention-days: 7

  fuzz:
    name: ${{ matrix.backend.name }} fuzzing
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    strategy:
      fail-fast: false
      matrix:
        backend: *backends
    steps:
      - *checkout
      - *python
      - *install
      - &history
        name: Fetch the history
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
        # Only from this branch of this repository: a fork's pull request can upload any name.
        run: |
          last=$(gh api "repos/$GH_REPO/actions/artifacts?name=nightly-history&per_page=100" | jq '
            [.artifacts[] | select(.expired | not) | .workflow_run
              | select(.head_repository_id == .repository_id and .head_branch == env.GITHUB_REF_NAME)
              | .id] | max // empty')
          if [ -n "$last" ]; then
            gh run download "$last" --name nightly-history
            tar -xzf history.tar.gz
          fi
      - name: Replay earlier findings, and fuzz
        timeout-minutes: 60
        env:
          NAME: ${{ matrix.backend.name }}
          OPTIONS: ${{ matrix.backend.options }}
        run: |
          shopt -s nullglob
          results="parts/fuzz/$NAME"
          mkdir -p "$results"
          trap 'find "$results" -maxdepth 1 -type l -delete' EXIT
          for run in history/*/fuzz/"$NAME"/*; do ln -s "$PWD/$run" "$results"; done
          read -ra options <<< "$OPTIONS"
          pytest "${options[@]}" -n auto -q --tb=no -rN --fuzz-time="$FUZZ_SECONDS" --results="$results"
      - *upload

  report:
    needs: [sweep, fuzz]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    outputs:
      merged: ${{ steps.merge.outcome }}
      compared: ${{ steps.compare.outcome }}
    steps:
      - *checkout
      - *python
      - *install
      - *history
      - uses: actions/download-artifact@v8
        with:
          pattern: part-*
          path: parts
          merge-multiple: true
      - name: Merge the shards
        id: merge
        continue-on-error: true # the site is still published, and `verdict` fails
        run: |
          shopt -s nullglob
          status=0 tonight="history/$NIGHT"
          rm -rf "$tonight"
          before=$(printf '%s\n' history/* | sort -V | tail -n 1)
          mkdir -p "$tonight/unmerged"
          if [ -d parts/fuzz ]; then cp -R parts/fuzz "$tonight"; fi
          for parts in parts/sweep/*; do
            merged="$tonight/sweep/${parts##*/}"
            conformance merge "$parts" --out "$merged" || status=1
            if [ ! -d "$merged" ]; then cp -R "$parts" "$tonight/unmerged"; fi
          done
          # A backend that left nothing gets an empty run, or the site would show last night's alone.
          for run in "${before:-$tonight}"/sweep/*/*; do
            name=$(basename "${run%/*}")
            if [ ! -d "parts/sweep/$name" ]; then
              mkdir -p "$tonight/unmerged/$name/empty"
              jq -cn 'input | {type, schema, backend, options, started: (now | todate)}' \
                "$run/results.jsonl" > "$tonight/unmerged/$name/empty/results.jsonl"
            fi
          done
          exit "$status"
      - name: Compare with the last complete night
        id: compare
        continue-on-error: true
        run: |
          shopt -s nullglob
          status=0
          summarize() { conformance summary --format=markdown "$@" >> "$GITHUB_STEP_SUMMARY" || status=1; }
          for run in "history/$NIGHT"/sweep/*; do
            last=
            for earlier in $(printf '%s\n' history/*/sweep/"${run##*/}" | sort -V); do
              if [ "$earlier" = "$run" ]; then break; fi
              if grep -qr --include=results.jsonl '^{"type": "end"' "$earlier"; then last=$earlier; fi
            done
            if [ -n "$last" ]; then
              summarize "$run" --against="$last"
              conformance diff --allow-known "$last" "$run" || status=1
            else
              summarize "$run"
              printf 'There is no complete night to compare with.\n\n' | tee -a "$GITHUB_STEP_SUMMARY"
            fi
          done
          for run in "history/$NIGHT"/{unmerged,fuzz}/*/*; do summarize "$run"; done
          exit "$status"
      - name: Keep the latest nights
        run: |
          printf '%s\n' history/* | sort -rV | tail -n +$((NIGHTS_KEPT + 1)) | xargs rm -rf
          tar -czf history.tar.gz history
      - uses: actions/upload-artifact@v7
        with:
          name: nightly-history
          path: history.tar.gz
          compression-level: 0
          overwrite: true
          retention-days: 30
      - name: Build the site
        run: |
          shopt -s nullglob
          conformance report history --out site
          for run in "history/$NIGHT"/{unmerged,sweep}/*/*; do
            name=$(basename "${run%/*}")
            conformance summary "$run" --format=badge > "site/$name.svg" || rm "site/$name.svg"
            conformance summary "$run" --format=csv > "site/$name.csv" || rm "site/$name.csv"
          done
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: report
    if: ${{ !cancelled() && needs.report.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  verdict:
    needs: [sweep, fuzz, report]
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - name: Fail if anything did
        env:
          SWEEP: ${{ needs.sweep.result }}
          FUZZ: ${{ needs.fuzz.result }}
          MERGE: ${{ needs.report.outputs.merged }}
          COMPARE: ${{ needs.report.outputs.compared }}
          REPORT: ${{ needs.report.result }}
        run: |
          status=0
          for part in SWEEP FUZZ MERGE COMPARE REPORT; do
            echo "$part: ${!part}"
            if [ "${!part}" != success ]; then status=1; fi
          done
          exit "$status"
