name: images
on:
  push:
    branches: [main]
  workflow_call:
    inputs:
      version: {type: string, required: true}
permissions:
  contents: read
jobs:
  image:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      matrix:
        include:
          - {options: "", suffix: ""}
          - {options: -Pcu121, suffix: -cuda}
    env:
      # The repository variable IMAGE names where releases go, registry and all.
      IMAGE: ${{ vars.IMAGE || 'barcast' }}:${{ inputs.version || 'main' }}${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 25}
      - run: ./mvnw -B --no-transfer-progress -Dquick -Dmaven.test.skip ${{ matrix.options }} package
      - run: k8s/image/stage && docker build -f k8s/image/Dockerfile -t "$IMAGE" target/image
      - run: docker run --rm --read-only --tmpfs /tmp:exec "$IMAGE" device
      - if: inputs.version && vars.IMAGE
        env:
          REGISTRY_USER: ${{ secrets.REGISTRY_USER }}
          REGISTRY_PASSWORD: ${{ secrets.REGISTRY_PASSWORD }}
        run: |
          docker login "${IMAGE%%/*}" --username "$REGISTRY_USER" --password-stdin <<<"$REGISTRY_PASSWORD"
          docker push "$IMAGE"
