# Tests and packages on all three systems. A tag such as v1.2.0 also makes a draft release.
name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - uses: actions/setup-java@v4
        id: newest-java
        with:
          distribution: temurin
          java-version: 25
      # The last one to be set up is on PATH.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - run: npm ci

      - name: Let Electron use its sandbox outside a deb
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install the Tk that our turtle is compared with
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes python3-tk

      - name: Check the source
        if: runner.os == 'Linux'
        run: |
          "$CONDA/bin/conda" create --yes --quiet --prefix "$RUNNER_TEMP/ruff" --override-channels --channel conda-forge --no-deps ruff=0.16.9
          export PATH="$RUNNER_TEMP/ruff/bin:$PATH"
          npm run lint && npm run lint:runners && npm run format:check && npm run typecheck && npm run knip && npm run circles

      - run: npm test
        env:
          REQUIRE_ALL_TESTS: 1
          NEWEST_JAVA: ${{ steps.newest-java.outputs.path }}

      - name: Package, and sign where secrets are given
        env:
          WIN_CSC_LINK: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ runner.os == 'Windows' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
        run: |
          # A missing secret arrives as an empty value, which electron-builder would take for a path.
          for name in ${!WIN_CSC_*} ${!CSC_*} ${!APPLE_*}; do
            [[ -n ${!name} ]] || unset "$name"
          done
          npm run package

      - name: Test the Linux package, and add the page
        if: runner.os == 'Linux'
        run: |
          xvfb-run -a npm run test:package
          cp dist/homeroom-arcade.html release/

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: release/homeroom-arcade*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum homeroom-arcade* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" homeroom-arcade* SHA256SUMS --draft --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
