name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: ubuntu-latest, node: 22 }
          - { os: windows-latest, node: 22, chrome: 'C:\Program Files\Google\Chrome\Application\chrome.exe' }
    runs-on: ${{ matrix.os }}
    env:
      CHROME_PATH: ${{ matrix.chrome || '/usr/bin/google-chrome' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - run: bash .ci/run
        shell: bash

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Refuse a tag that differs from the version
        run: |
          version="$(node -p "require('./package.json').version")"
          [ "${GITHUB_REF_NAME#v}" = "$version" ] || { echo "The tag is $GITHUB_REF_NAME, but the version is $version."; exit 1; }
      - run: npm ci
      - run: npm run package
      - name: Attach the zip and the setup page to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/d4rk_divegear.zip setup.html --clobber
