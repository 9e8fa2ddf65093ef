name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup default stable
      - run: packaging/build
      - name: Check that the tag names this version
        run: test "$(target/lto/dist/cyx --version)" = "cyx ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: target/dist/cyx*
          if-no-files-found: error

  publish:
    needs: [test, build]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - name: Publish
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          # Keeps v1.0.0-rc.1 from becoming the latest release.
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
        run: |
          cp ../install.sh .
          sha256sum cyx* install.sh >SHA256SUMS
          repository=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          ../packaging/homebrew/render "$repository" "$repository/releases/download/$GITHUB_REF_NAME" <SHA256SUMS >cyx.rb
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE" ./*
