name: release
on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
jobs:
  test:
    uses: ./.github/workflows/test.yml
  images:
    needs: test
    uses: ./.github/workflows/images.yml
    with:
      version: ${{ github.ref_name }}
    secrets: inherit
  publish:
    needs: images
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - run: |
          for profiles in archive archive,linux-arm64 archive,macos-arm64 archive,windows-x86_64; do
            ./mvnw -B --no-transfer-progress -Dquick -Dmaven.test.skip -P"$profiles" package
          done
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tar -czf "target/barcast-$GITHUB_REF_NAME-k8s.tar.gz" k8s
          gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/barcast-*.tar.gz target/barcast-*.zip
