name: Live services

on:
  schedule:
    - cron: "17 14 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  contract:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked --test it the_real_services -- --ignored
        env:
          WEATHER_LIVE: "1"
          WEATHER_CONTACT: ${{ github.server_url }}/${{ github.repository }}
