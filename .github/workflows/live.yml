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

  # No recorded feed is in the repository, so this is the only replay that runs here.
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: cargo test --locked --test it --no-run
      - name: Record today's feed
        run: |
          mkdir "$RUNNER_TEMP/feeds"
          curl --fail --silent --show-error --compressed --retry 3 --max-time 60 \
            --user-agent "weather-alerts-mcp ($GITHUB_SERVER_URL/$GITHUB_REPOSITORY)" \
            --header "Accept: application/geo+json" \
            --output "$RUNNER_TEMP/feeds/national-today.json" https://api.weather.gov/alerts/active
      - run: NWS_FEEDS="$RUNNER_TEMP/feeds" cargo test --locked --test it "replay::" -- --ignored
      # A feed that fails the replay is needed to mend it.
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: feed
          path: ${{ runner.temp }}/feeds
